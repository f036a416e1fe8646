// What --steps writes.
#include <algorithm>

#include "support/workplace.hpp"

namespace warpwise::test {
namespace {

using nlohmann::json;

constexpr const char* kStepped = "tests/cli/programs/stepped.cu";

class Steps : public Workplace {
 protected:
  void run(const std::string& kind, int status = 0) {
    const Result result = run_cuda(kStepped, {"--steps", file}, {kind});
    ASSERT_EQ(result.status, status) << result;
    log = json::parse(read_file(file));
    EXPECT_EQ(log.at("cut_short"), false);
  }

  // The steps of one kind on a line, each with its array in place of that array's number.
  std::vector<json> steps(const char* kind, const char* marker) const {
    const json source{{"file", kStepped}, {"line", line_of(kStepped, marker)}};
    std::vector<json> found;
    for (const json& launch : log.at("launches")) {
      for (json step : launch.at("steps")) {
        if (step["kind"] != kind || launch.at("sources").at(step["source"].get<int>()) != source)
          continue;
        if (step.contains("array"))
          step["array"] = launch.at("arrays").at(step["array"].get<int>());
        found.push_back(step);
      }
    }
    return found;
  }

  const std::string file = folder.path() / "steps.json";
  json log;
};

TEST_F(Steps, HaveEachLanesPlaceAndValue) {
  run("short");
  const json store = steps("store", "// wide store").at(1);
  EXPECT_EQ(store["array"], json({{"name", "tile"}, {"space", "shared"}, {"bytes", 1024}}));
  EXPECT_EQ(store["bytes_per_lane"], 16);
  const json load = steps("load", "// mirrored load").at(0);
  const json shuffle = steps("shuffle", "// shuffle").at(0);
  const json last = steps("store", "// last store").at(0);
  for (int lane = 0; lane < 32; ++lane) {
    EXPECT_EQ(store["offsets"][lane], 16 * (32 + lane));
    EXPECT_EQ(store["values"][4 * lane + 3], 332 + lane);
    EXPECT_EQ(load["values"][lane], 163 - lane);
    EXPECT_EQ(shuffle["values"][lane], 163 - lane);
    EXPECT_EQ(shuffle["from_lanes"][lane], lane ^ 3);
    EXPECT_EQ(last["values"][lane], 163 - (lane ^ 3));
  }

  const json atomic = steps("atomic", "// atomic").at(1);
  EXPECT_EQ(atomic["lanes"], 0x22222222);
  EXPECT_EQ(atomic["array"]["name"], "total");
  EXPECT_EQ(atomic["values"], json(std::vector<int>(8, 32)));

  EXPECT_EQ(steps("load", "// late copy").at(0)["array"]["name"], "allocation 1");
  const std::vector<json> arrivals = steps("store", "// late copy");
  ASSERT_EQ(arrivals.size(), 1U);
  EXPECT_EQ(arrivals[0]["values"], last["values"]);
  const json narrow = steps("store", "// narrow store").at(0);
  EXPECT_EQ(narrow["array"]["name"], "allocation 2");
  EXPECT_EQ(narrow["values"], last["values"]);
}

TEST_F(Steps, ComeInTheOrderInWhichTheyRan) {
  run("short");
  std::string order;
  for (const json& step : log["launches"][0]["steps"]) {
    if (step["kind"] != "compute")
      order += step["kind"].get<std::string>() + step["warp"].dump() + ' ';
  }
  EXPECT_EQ(order,
            "store0 barrier0 store1 barrier1 load0 shuffle0 atomic0 store0 "
            "load1 shuffle1 atomic1 store1 ");
}

TEST_F(Steps, GoUpToAFault) {
  run("overrun", 1);
  const std::vector<json> stores = steps("store", "// counting");
  ASSERT_EQ(stores.size(), 3U);
  EXPECT_EQ(stores[2]["values"], json::array({2}));
}

TEST_F(Steps, StopAtTheirLimitAndLetTheProgramGoOn) {
  const Result result = run_cuda(kStepped, {"--steps", file}, {"long"});
  EXPECT_EQ(result.status, 0) << result;
  EXPECT_THAT(result.errors, HasSubstr("only the first 500000 steps"));
  const std::string text = read_file(file);
  constexpr int kOtherLines = 2 + 2 * 3;  // of the file, and of its three launches
  EXPECT_EQ(std::count(text.begin(), text.end(), '\n'), 500'000 + kOtherLines);
  EXPECT_TRUE(text.ends_with("\"cut_short\":true}\n"));
}

TEST_F(Steps, AreRefusedBeforeTheRunIfTheyCannotBeLogged) {
  folder.write("a.cu", "");
  const auto errors = [&](const std::string& target, const std::string& more) {
    return warpwise({"run", "--steps", target, more, "a.cu"}).errors;
  };
  EXPECT_THAT(errors("a.cu", "--debug"), HasSubstr("--steps would overwrite a.cu"));
  EXPECT_THAT(errors("x", "--trace=x"), HasSubstr("--trace and --steps both name x"));
  EXPECT_THAT(errors("x", "--fast"), HasSubstr("excludes"));
  EXPECT_THAT(errors("x", "--gpu"), HasSubstr("excludes"));
}

}  // namespace
}  // namespace warpwise::test
