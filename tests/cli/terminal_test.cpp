// What only happens on a terminal, which script(1) provides.
#include <fmt/ranges.h>

#include <csignal>

#include "support/workplace.hpp"

namespace warpwise::test {
namespace {

// `typist` is a shell command whose output is typed, and which can read the screen from $SCREEN.
Result on_terminal(const std::vector<std::string>& arguments, const std::string& no_color = "",
                   const std::string& typist = "true") {
  const TemporaryFolder folder;
  toolchain::Command command = warpwise_command(arguments);
  command.environment.insert(
      {{"TERM", "xterm"},
       {"NO_COLOR", no_color},
       {"SHELL", "/bin/sh"},
       {"SCREEN", folder.write("screen", "")},
       {"LINE", fmt::format("exec '{}'", fmt::join(command.arguments, "' '"))}});
  command.arguments = {"sh", "-c", "(" + typist + R"() | script -qefc "$LINE" "$SCREEN")"};
  command.time_limit = toolchain::Seconds(120);
  return run_command(command);
}

TEST(OnATerminal, ColourIsForThoseWhoWantIt) {
  EXPECT_THAT(on_terminal({"rnu"}).output, HasSubstr("\x1b[31merror:"));
  EXPECT_THAT(on_terminal({"rnu"}, "1").output, HasSubstr("warpwise: error:"));
  EXPECT_THAT(run_command(warpwise_command({"rnu"})).errors, HasSubstr("warpwise: error:"));
}

TEST(OnATerminal, OutputThatIsCopiedToAPageStillComesLineByLine) {
  const Result result =
      on_terminal({"run", "--html", "/dev/null", kHabits, "--", "prompt"}, "1",
                  R"(until grep -q "^ready" "$SCREEN"; do sleep 0.1; done; echo y)");
  EXPECT_THAT(result.output, HasSubstr("ready\r\ny\r\ngot y\r\n")) << result;
}

TEST(OnATerminal, ALongRunShowsProgressAndCtrlCSaysWhereTheWarpsStand) {
  const Result result = on_terminal(
      {"run", kHabits, "--", "spin"}, "1",
      R"(until grep -q "0 of 1 block done in spin" "$SCREEN"; do sleep 0.1; done; printf '\003')");
  EXPECT_EQ(result.status, 128 + SIGINT) << result;
  const std::string after_scrolling_is_restored =
      result.output.substr(std::min(result.output.rfind("\x1b[r"), result.output.size()));
  EXPECT_THAT(
      after_scrolling_is_restored,
      AllOf(HasSubstr("error[timeout]"), HasSubstr("// endless loop"), HasSubstr("interrupted")));
}

}  // namespace
}  // namespace warpwise::test
