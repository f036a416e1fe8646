// What --trace and --html write. tests/course/report-page.test.ts opens the page in a browser.
#include <fmt/ranges.h>

#include "support/workplace.hpp"

namespace warpwise::test {
namespace {

constexpr const char* kPictured = "tests/cli/programs/pictured.cu";

class Pictures : public Workplace {
 protected:
  std::vector<nlohmann::json> traced(const std::string& run, const char* marker) const {
    const Result result = run_cuda(kPictured, {"--trace", file}, {run});
    EXPECT_EQ(result.status, 0) << result;
    const nlohmann::json trace = nlohmann::json::parse(read_file(file));
    std::vector<nlohmann::json> found;
    for (const nlohmann::json& request : trace.at("requests")) {
      if (request.at("line") == line_of(kPictured, marker)) found.push_back(request);
    }
    return found;
  }

  const std::string file = folder.path() / "result";
};

TEST_F(Pictures, TraceEachLanesAddressWithinItsAllocation) {
  const std::vector<nlohmann::json> loads = traced("short", "// strided load");
  ASSERT_EQ(loads.size(), 2U);
  const nlohmann::json& second = loads[1];
  EXPECT_EQ(second["kernel"], "mixed");
  EXPECT_EQ(second["file"], kPictured);
  EXPECT_EQ(second["warp"], 1);
  EXPECT_EQ(second["cost"], 8);
  EXPECT_EQ(second["ideal"], 4);
  EXPECT_EQ(second["memory_start"], 0);
  for (int lane = 0; lane < 32; ++lane) EXPECT_EQ(second["addresses"][lane], (32 + lane) * 2 * 4);
}

TEST_F(Pictures, TraceOnlyTheActiveLanes) {
  const nlohmann::json load = traced("short", "// wide load").at(0);
  EXPECT_EQ(load["lanes"], 0x55555555);
  EXPECT_EQ(load["addresses"].size(), 16U);
  EXPECT_EQ(load["bytes_per_lane"], 16);
  EXPECT_THAT(load["memory"].get<std::string>(), HasSubstr("tile"));
}

TEST_F(Pictures, KeepTheFirstWarpsAndTheLastOneIfItIsDifferent) {
  const std::vector<nlohmann::json> stores = traced("long", "// mostly coalesced");
  ASSERT_EQ(stores.size(), 33U);
  EXPECT_EQ(stores[31]["block"][0], 31);
  EXPECT_EQ(stores[32]["launch"], 20);
  EXPECT_EQ(stores[32]["block"][0], 999);
  EXPECT_EQ(stores[32]["cost"], 32);
}

TEST_F(Pictures, LeaveTheOutputUntouchedAndKeepOnlyItsStart) {
  toolchain::Command command = warpwise_command({"run", "--html", file, kHabits, "--", "echo"});
  command.input = std::string(3'000'000, '\xFF') + "\r\n";
  EXPECT_TRUE(run_command(command).output == command.input);
  EXPECT_LT(fs::file_size(file), 1'000'000U);
}

TEST_F(Pictures, LetAProgramEndWhenNobodyReadsItsOutput) {
  toolchain::Command command = warpwise_command({"run", "--html", file, kHabits, "--", "chatter"});
  command.arguments.insert(command.arguments.begin(), {"sh", "-c", R"("$@" | head -n 1)", "sh"});
  EXPECT_EQ(run_command(command).output, "chatter\n");
  EXPECT_THAT(read_file(file), HasSubstr("nothing was reading its output"));
}

TEST_F(Pictures, AreWrittenAfterACrashAndWhenAnotherFileCannotBe) {
  const Result result =
      run_cuda(kHabits, {"--json", "/dev/full", "--html", file}, {"transpose", "segfault"});
  EXPECT_THAT(result.errors, HasSubstr("cannot write /dev/full"));
  const std::string page = read_file(file);
  EXPECT_NE(page.find("segmentation fault"), page.npos);
  EXPECT_NE(page.find("// strided store"), page.npos);
}

TEST_F(Pictures, AreRefusedBeforeTheRunIfTheyCannotBeMade) {
  folder.write("a.cu", "");
  const auto refusal = [&](std::vector<std::string> options) {
    options.insert(options.begin(), {"run", "a.cu"});
    const Result result = warpwise(options);
    EXPECT_EQ(result.status, 2);
    return result.errors;
  };
  EXPECT_THAT(refusal({"--html", "a.cu"}), HasSubstr("--html would overwrite a.cu"));
  EXPECT_THAT(refusal({"--html", "x", "--json", "./x"}),
              HasSubstr("--json and --html both name x"));
  EXPECT_THAT(refusal({"--trace", "x", "--fast"}), HasSubstr("excludes"));
  environment["WARPWISE_HOME"] = folder.path();
  EXPECT_THAT(refusal({"--html", "x"}), HasSubstr("make report-page"));
}

}  // namespace
}  // namespace warpwise::test
