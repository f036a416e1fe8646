// The routes by which a page works in the learner's folder.
#include "serve/local_server.hpp"
#include "support/warpwise.hpp"

namespace warpwise::serve {
namespace {

class DeskRoutes : public testing::Test {
 protected:
  DeskRoutes() { setenv("WARPWISE_HOME", test::source_path("").c_str(), 1); }

  // The answer's fields, or its text as "refusal", and its "status".
  json ask(const char* method, const std::string& route, const json& body = json::object(),
           bool with_token = true) const {
    httplib::Request request;
    request.method = method;
    request.path = "/api/exercises" + route;
    if (with_token) request.headers = server.credentials();
    if (request.method != "GET") request.body = body.dump();
    const httplib::Result result = server.client().send(request);
    json answer =
        result->status == 200 ? json::parse(result->body) : json{{"refusal", result->body}};
    answer["status"] = result->status;
    return answer;
  }

  std::string text_of(const char* file) const { return test::read_file(disk.path() / file); }

  test::TemporaryFolder disk;
  LocalServer server{script(R"sh(grep -q right && passed=true
                                 echo "{\"verdict\":{\"passed\":${passed:-false}}}" >&3)sh"),
                     {.source_bytes = 4096},
                     {},
                     disk.path()};
};

TEST_F(DeskRoutes, AllNeedTheTokenEvenToRead) {
  for (const auto& [method, route] : {std::pair{"GET", ""},
                                      {"GET", "/daily-change"},
                                      {"PUT", "/daily-change"},
                                      {"POST", "/daily-change/open"},
                                      {"POST", "/daily-change/copies"},
                                      {"POST", "/daily-change/reset"},
                                      {"POST", "/daily-change/hints"}}) {
    EXPECT_EQ(ask(method, route, {{"source", ""}}, false)["status"], 403) << method << route;
  }
  EXPECT_TRUE(std::filesystem::is_empty(disk.path()));
}

TEST_F(DeskRoutes, RefuseWhatIsNoExerciseOrIsPastALimit) {
  for (const char* name : {"nothing", "common", "..", "..%2Fexercises%2Fdaily-change"}) {
    EXPECT_EQ(ask("PUT", std::string("/") + name, {{"source", ""}})["status"], 404) << name;
    EXPECT_EQ(server.run({{"source", ""}, {"exercise", name}}).status, 400) << name;
  }
  EXPECT_EQ(ask("PUT", "/daily-change", {{"source", 1}})["status"], 400);
  EXPECT_EQ(ask("POST", "/daily-change/hints", {{"hints", 99}})["status"], 400);
  const json too_long = ask("PUT", "/daily-change", {{"source", std::string(4097, ' ')}});
  EXPECT_EQ(too_long["status"], 413);
  EXPECT_THAT(too_long.value("refusal", ""), HasSubstr("4 KiB"));
  EXPECT_TRUE(std::filesystem::is_empty(disk.path()));
}

TEST_F(DeskRoutes, ASaveFromAnOldRevisionChangesNothing) {
  const json opened = ask("POST", "/daily-change/open");
  EXPECT_EQ(opened["source"], text_of("daily-change.cu"));
  disk.write("daily-change.cu", "// caf\xE9, from an editor");
  json save{{"source", "from the page"}, {"revision", opened["revision"]}};
  EXPECT_EQ(ask("PUT", "/daily-change", save)["status"], 409);
  EXPECT_EQ(text_of("daily-change.cu"), "// caf\xE9, from an editor");

  save["revision"] = ask("GET", "/daily-change")["revision"];
  EXPECT_EQ(ask("PUT", "/daily-change", save)["status"], 200);
  EXPECT_EQ(text_of("daily-change.cu"), "from the page");
  EXPECT_EQ(text_of("kept/daily-change.1.cu"), "// caf\xE9, from an editor");
}

TEST_F(DeskRoutes, AFolderThatCannotBeWrittenStillGivesTheStarterAndSaysWhy) {
  disk.write(".warpwise", "a file in the way");
  EXPECT_EQ(ask("POST", "/daily-change/open")["source"],
            test::read_file(test::source_path("exercises/daily-change/starter.cu")));
  EXPECT_THAT(ask("PUT", "/daily-change", {{"source", "mine"}}).value("refusal", ""),
              HasSubstr("cannot make"));
  server.run({{"source", "right"}, {"exercise", "daily-change"}});
  EXPECT_THAT(ask("GET", "").value("trouble", ""), HasSubstr("cannot make"));
  std::filesystem::remove(disk.path() / ".warpwise");
  EXPECT_EQ(ask("GET", "")["trouble"], "");
  EXPECT_THAT(text_of("progress.json"), HasSubstr("solved"));
}

TEST_F(DeskRoutes, OnlyAPassingVerdictCountsAsSolved) {
  server.run({{"source", "wrong"}, {"exercise", "daily-change"}});
  server.run({{"source", "right"}});
  EXPECT_EQ(ask("GET", "")["solved"], json::array());
  server.run({{"source", "right"}, {"exercise", "daily-change"}});
  EXPECT_EQ(ask("GET", "")["solved"], json::array({"daily-change"}));
}

}  // namespace
}  // namespace warpwise::serve
