#include <csignal>

#include "support/workplace.hpp"

namespace warpwise::test {
namespace {

constexpr const char* kNeedsCard = "tests/cli/programs/needs_card.cu";

void expect_at(const nlohmann::json& finding, const char* file, const char* marker) {
  EXPECT_EQ(finding.at("locations").at(0).at("file"), file) << finding;
  EXPECT_EQ(finding.at("locations").at(0).at("line"), line_of(file, marker)) << finding;
}

TEST(Running, LeavesArgumentsInputAndOutputUntouched) {
  toolchain::Command command =
      warpwise_command({"run", kHabits, "--", "echo", "a b", "--json", "--", "", "$HOME"});
  command.input = std::string("\x1b[1m\xFF\0\r\n", 8);
  const Result result = run_command(command);
  EXPECT_EQ(result.output, "[a b][--json][--][][$HOME]" + *command.input);
  EXPECT_EQ(result.errors, "warpwise: no errors on the simulated H100\n");
  EXPECT_EQ(result.status, 0);
}

TEST(Running, HandsItsOwnSettingsToTheSimulator) {
  EXPECT_EQ(run_cuda(kHabits, {"--fast", "--threads", "3", "--seed=010"}, {"settings"}).output,
            "[1][3][10]");
  toolchain::Command command = warpwise_command({"run", kHabits, "--", "settings"});
  command.environment["WARPWISE_FAST"] = "1";
  EXPECT_EQ(run_command(command).output, "[][][]");
}

TEST(Running, ShowsWhatAStridedStoreCosts) {
  const Result result = run_cuda(kHabits, {}, {"transpose"});
  ASSERT_EQ(result.status, 0) << result;
  EXPECT_THAT(result.errors,
              AllOf(HasSubstr("transpose: 3 launches, each 2x8 blocks of 32x8 threads"),
                    HasSubstr("384  4 sectors, ideal 4"), HasSubstr("384  32 sectors, ideal 4")));
  EXPECT_EQ(result.report["device"], "Warpwise simulated H100");
  ASSERT_EQ(result.report["launches"].size(), 3U);
  EXPECT_EQ(result.report["launches"][2]["counters"]["global_store_sectors"], 64 * 64);
  EXPECT_EQ(result.report["launches"][2]["lines"][0]["file"], kHabits);
  ASSERT_EQ(result.report["findings"].size(), 1U);
  expect_at(result.findings("uncoalesced").at(0), kHabits, "strided store");
}

TEST(Running, HasNoAdviceForARaggedLastWarp) {
  EXPECT_THAT(run_cuda(kHabits, {}, {"ragged"}).report.at("findings"), IsEmpty());
}

TEST(Running, ExitsWithOneForAFindingUnlessTheProgramFails) {
  const Result result = run_cuda(kHabits, {}, {"overrun"});
  EXPECT_EQ(result.status, 1) << result;
  EXPECT_EQ(result.report["exit_status"], 0);
  expect_at(result.findings("out-of-bounds").at(0), kHabits, "guarded store");
  EXPECT_EQ(result.findings("out-of-bounds").at(0)["learn_more"], "/glossary/out-of-bounds");
  EXPECT_THAT(result.errors, HasSubstr("|   if (i < n) out[i] = 1.0f;"));
  EXPECT_EQ(run_cuda(kHabits, {}, {"overrun", "fail"}).status, 7);
}

TEST(Running, FindsTheHostLineInInlinedCodeAndCountsRepeats) {
  const Result result = run_cuda(kHabits, {}, {"bad-launch"});
  ASSERT_THAT(result.error_kinds(), ElementsAre("bad-launch")) << result;
  EXPECT_EQ(result.findings("bad-launch")[0]["count"], 2);
  expect_at(result.findings("bad-launch")[0], kHabits, "// bad launch");
}

TEST(Running, KeepsTheReportOfAProgramThatCrashes) {
  for (const auto& [ending, signal] :
       {std::pair{"abort", SIGABRT}, {"segfault", SIGSEGV}, {"kill", SIGKILL}}) {
    const Result result = run_cuda(kHabits, {}, {"transpose", ending});
    EXPECT_EQ(result.status, 128 + signal);
    EXPECT_EQ(result.report["outcome"], "crashed");
    EXPECT_EQ(result.report["launches"].size(), 3U);
    EXPECT_THAT(result.errors, HasSubstr("kernel transpose: 3 launches"));
  }
}

TEST(Running, TakesNoMoreMemoryForMoreLaunches) {
  const auto peak_kilobytes = [](const std::string& launches, const std::string& with_commas) {
    const Result result = run_cuda(kHabits, {"--json", "/dev/null"}, {"many", launches});
    EXPECT_THAT(result.errors, HasSubstr("fill: " + with_commas + " launches"));
    return std::stol(result.output);
  };
  peak_kilobytes("2", "2");  // compiles
  const long few = peak_kilobytes("1000", "1,000");
  EXPECT_GT(few, 0);
  EXPECT_LT(peak_kilobytes("100000", "100,000"), few + 1024);
}

TEST(Running, KeepsTheReportWhenInterrupted) {
  const Result result = run_cuda(kHabits, {}, {"interrupt"});
  EXPECT_EQ(result.status, 128 + SIGINT);
  EXPECT_EQ(result.report["launches"].size(), 1U);
  EXPECT_THAT(result.errors, HasSubstr("interrupted"));
}

TEST(Running, SaysWhereAnEndlessKernelStands) {
  const Result result = run_cuda(kHabits, {"--timeout", "1.5"}, {"spin"});
  EXPECT_EQ(result.status, 124);
  EXPECT_EQ(result.report["outcome"], "timeout");
  ASSERT_THAT(result.error_kinds(), ElementsAre("timeout")) << result;
  expect_at(result.findings("timeout")[0], kHabits, "endless loop");
}

TEST(Running, SeesWithDebugWhatTheOptimiserDrops) {
  EXPECT_THAT(run_cuda(kHabits, {}, {"dead-read"}).error_kinds(), IsEmpty());
  const Result result = run_cuda(kHabits, {"--debug"}, {"dead-read"});
  ASSERT_THAT(result.error_kinds(), ElementsAre("out-of-bounds")) << result;
  expect_at(result.findings("out-of-bounds")[0], kHabits, "dead read");
}

TEST(Running, StopsAHostThatWaitsForEver) {
  const Result result = run_cuda(kHabits, {"--timeout", "0.2"}, {"wait"});
  EXPECT_EQ(result.status, 124);
  EXPECT_THAT(result.error_kinds(), ElementsAre("timeout"));
}

TEST(Running, SaysSoWhenTheReportCannotBeWritten) {
  const Result result = run_cuda(kHabits, {"--json", "/dev/full"}, {"ragged"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.errors, HasSubstr("cannot write /dev/full: No space left"));
}

TEST(Running, RefusesClosedLibrariesByName) {
  const Result result = run_cuda(kNeedsCard, {"-DLIBRARIES"});
  EXPECT_EQ(result.status, 2);
  EXPECT_EQ(result.report["outcome"], "unsupported");
  EXPECT_THAT(result.errors, AllOf(HasSubstr("cuBLAS"), HasSubstr("driver API"), HasSubstr("--gpu"),
                                   Not(HasSubstr("undefined reference"))));
  expect_at(result.findings("unsupported").at(0), kNeedsCard, "library call");
}

TEST(Running, RefusesWhatOnlyACardExecutesByName) {
  const Result nested = run_cuda(kNeedsCard, {"-DNESTED"});
  EXPECT_EQ(nested.status, 2);
  EXPECT_THAT(nested.errors, HasSubstr("uses dynamic parallelism"));
  expect_at(nested.findings("unsupported").at(0), kNeedsCard, "nested launch");
  EXPECT_THAT(run_cuda(kNeedsCard, {"-DNESTED", "--nvcc-flag", "-rdc=true"}).errors,
              HasSubstr("dynamic parallelism"));
  EXPECT_THAT(run_cuda(kNeedsCard, {"-DGRAPHICS"}).errors,
              HasSubstr("graphics interop (cudaGraphicsMapResources)"));
  EXPECT_THAT(run_cuda(kNeedsCard, {"-DWGMMA"}).errors,
              HasSubstr("error[unsupported]: this program uses wgmma"));
}

}  // namespace
}  // namespace warpwise::test
