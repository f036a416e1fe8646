// What ordinary programs and shells do, which must work or be explained.
#include <csignal>

#include "support/workplace.hpp"

namespace warpwise::test {
namespace {

// Runs warpwise as the start of a shell's line, which `rest` completes.
Result in_shell(const std::vector<std::string>& arguments, const std::string& rest) {
  toolchain::Command command = warpwise_command(arguments);
  command.arguments.insert(command.arguments.begin(),
                           {"bash", "-o", "pipefail", "-c", "\"$@\" " + rest, "bash"});
  return run_command(command);
}

TEST(Habits, AChildForkedBeforeCudaStartsIsCheckedToo) {
  const Result result = run_cuda(kHabits, {}, {"fork-first"});
  EXPECT_EQ(result.output, "[child cudaSuccess][parent cudaSuccess]");
  EXPECT_THAT(result.error_kinds(), ElementsAre("out-of-bounds"));
}

// An H100 prints the same.
TEST(Habits, AChildForkedLaterCannotUseCuda) {
  const Result result = run_cuda(kHabits, {}, {"fork-later"});
  EXPECT_EQ(result.output, "[child cudaErrorInitializationError][parent cudaSuccess]");
  EXPECT_THAT(result.error_kinds(), ElementsAre("api-error"));
  EXPECT_THAT(result.errors, HasSubstr("fork before the first CUDA call"));
}

TEST(Habits, ExitLeavesNoKernelUnchecked) {
  EXPECT_THAT(run_cuda(kHabits, {}, {"exit"}).error_kinds(), ElementsAre("out-of-bounds"));
}

TEST(Habits, ClosingEveryDescriptorIsNotTakenForSuccess) {
  const Result result = run_cuda(kHabits, {}, {"close-all"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.errors, HasSubstr("which carries the report"));
}

TEST(Habits, MoreMemoryThanTheMachineHasIsRefusedAndWhatIsFreeIsGiven) {
  const Result result = run_cuda(kHabits, {"--fast"}, {"greedy"});
  const std::string refusal = "[cudaErrorMemoryAllocation]";
  EXPECT_EQ(result.output, refusal + refusal + refusal + "[cudaSuccess]");
  EXPECT_THAT(result.errors, HasSubstr("more than this machine"));
}

TEST(Habits, GigabytesOfOutputPassThroughAndAreNotKept) {
  const Result result =
      in_shell({"run", "--html", "/dev/null", kHabits, "--", "gigabytes"}, "| wc -c");
  EXPECT_EQ(std::stoll(result.output), 2100LL << 20);
  EXPECT_LT(std::stol(result.errors), 100'000) << "kilobytes";
}

TEST(Habits, OutputThatGoesNowhereIsExplained) {
  const Result closed = in_shell({"run", kHabits, "--", "chatter"}, "| head -n 1");
  EXPECT_EQ(closed.status, 128 + SIGPIPE);
  EXPECT_THAT(closed.errors, HasSubstr("nothing was reading its output"));
  const Result full = in_shell({"define", "warp"}, "> /dev/full");
  EXPECT_EQ(full.status, 2);
  EXPECT_THAT(full.errors, HasSubstr("No space left on device"));
}

TEST(Habits, ALocaleWithDecimalCommasChangesNothingInTheReport) {
  const TemporaryFolder locales;
  locales.write(
      "commas.txt",
      "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n");
  locales.write(
      "charmap",
      "<code_set_name> ANSI_X3.4-1968\nCHARMAP\n<U002C> \\x2c\n<U002E> \\x2e\nEND CHARMAP\n");
  toolchain::capture(
      {.arguments = {"localedef", "-c", "-f", "./charmap", "-i", "./commas.txt", "./commas"},
       .folder = locales.path()});
  toolchain::Command command = warpwise_command({"run", kHabits, "--", "transpose"});
  const Result plain = run_command(command);
  command.environment.insert(
      {{"LOCPATH", locales.path()}, {"LC_ALL", ""}, {"LC_NUMERIC", "commas"}});
  ASSERT_EQ(toolchain::capture(
                {.arguments = {"env", "printf", "%.1f", "2"}, .environment = command.environment})
                .output,
            "2,0");
  const Result foreign = run_command(command);
  EXPECT_EQ(foreign.report, plain.report);
  EXPECT_EQ(foreign.errors, plain.errors);
}

}  // namespace
}  // namespace warpwise::test
