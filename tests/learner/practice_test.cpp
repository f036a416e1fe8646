// `warpwise practice` as a learner uses it, in an installation with three exercises of our making.
#include <gmock/gmock.h>

#include "learner/terminal.hpp"
#include "practice/progress.hpp"
#include "support/warpwise.hpp"

namespace warpwise::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kStarter = "void solve(int* answer) {}\n";
constexpr const char* kRight = R"(__global__ void tell(int* answer) { *answer = 42; }
void solve(int* answer) { tell<<<1, 1>>>(answer); }
)";

class Practice : public testing::Test {
 protected:
  Practice() {
    fs::create_directories(disk.path() / "course/exercises");
    fs::create_directory_symlink(source_path("exercises/common"),
                                 disk.path() / "course/exercises/common");
    add_exercise("first", 1);
    add_exercise("second", 2);
  }

  void add_exercise(const std::string& name, int order) const {
    const fs::path folder = "course/exercises/" + name;
    disk.write(folder / "exercise.json", R"({"version": 1, "kind": "write", "cases": [{"n": 1}],
      "lesson": "/cuda/first-kernel", "starter_fails_with": "wrong-answer", "order": )" +
                                             std::to_string(order) + "}");
    disk.write(folder / "exercise.md", "# The " + name + R"( answer

Have a [kernel](/glossary/kernel) write
the **answer** to `**question`.

## Hint

What is six times seven?

## Hint

It is 42.

## Solution

One thread is enough.
)");
    disk.write(folder / "check.cpp", R"(#include "check.hpp"
void solve(int* answer);
void check(Case& test) {
  const auto answer = test.output<int>("answer", 1);
  test.call(solve, answer);
  test.expect(answer, std::vector<int>{42});
})");
    disk.write(folder / "starter.cu", kStarter);
    disk.write(folder / "solution.cu", kRight);
  }

  // Most of these tests are not about verdicts, and are spared the compiler.
  toolchain::Command command(std::vector<std::string> arguments = {}, bool grades = false) const {
    arguments.insert(arguments.begin(), "practice");
    toolchain::Command result = warpwise_command(arguments);
    result.environment.insert({{"HOME", disk.path() / "home"},
                               {"WARPWISE_HOME", disk.path() / "course"},
                               {"WARPWISE_PRACTICE", ""},
                               {"TERM", "xterm"},
                               {"NO_COLOR", "1"}});
    if (!grades) result.environment["WARPWISE_NVCC"] = disk.path() / "no-nvcc";
    return result;
  }

  Result with_keys(const std::string& keys, const std::vector<std::string>& arguments = {}) const {
    toolchain::Command piped = command(arguments);
    piped.input = keys;
    return run_command(piped);
  }

  fs::path mine(const char* file) const { return disk.path() / "home/warpwise-practice" / file; }
  practice::Progress progress() const {
    return practice::parse_progress(read_file(mine("progress.json")));
  }

  TemporaryFolder disk;
};

TEST_F(Practice, GradesEachSaveHoweverTheEditorMakesIt) {
  Terminal terminal(command({}, true), 80, 24);
  ASSERT_TRUE(terminal.shows("Not yet: wrong-answer")) << terminal.output();
  EXPECT_THAT(terminal.screen(),
              AllOf(HasSubstr("Exercise 1 of 2: The first answer"), HasSubstr(mine("first.cu")),
                    HasSubstr("[..] 0 of 2 solved"),
                    HasSubstr("Have a kernel write the answer to `**question`.")));

  disk.write(mine("first.cu"), "\nvoid solve(int* answer) { oops; }\n");
  ASSERT_TRUE(terminal.shows("Not yet: compile-error")) << terminal.screen();
  EXPECT_THAT(terminal.screen(), HasSubstr("\nfirst.cu(2): error"));

  fs::rename(mine("first.cu"), mine("first.cu~"));
  ASSERT_TRUE(terminal.shows("missing")) << terminal.screen();
  EXPECT_FALSE(fs::exists(mine("first.cu")));

  fs::rename(disk.write(mine("first.cu.new"), kRight), mine("first.cu"));
  ASSERT_TRUE(terminal.shows("[#.] 1 of 2 solved")) << terminal.screen();
  terminal.send(SIGKILL);
  terminal.end();
  EXPECT_THAT(with_keys("").output,
              AllOf(HasSubstr("Exercise 2 of 2"), HasSubstr("1 of 2 solved")));
}

TEST_F(Practice, HasSingleKeysForHintListNextAndReset) {
  Terminal terminal(command(), 100, 30);
  const auto after = [&](std::string_view keys, std::string_view text) {
    terminal.type(keys);
    return terminal.shows(text);
  };
  ASSERT_TRUE(terminal.shows("h hint  l list  n next  r reset"));
  ASSERT_TRUE(after("s", "The solution opens once"));
  ASSERT_TRUE(after("h", "What is six times seven?"));
  EXPECT_THAT(terminal.screen(), Not(HasSubstr("It is 42.")));
  ASSERT_TRUE(after("h", "It is 42."));
  ASSERT_TRUE(after("s", "*answer = 42;"));
  ASSERT_TRUE(after("n", "Exercise 2 of 2"));
  ASSERT_TRUE(after("l", "> [ ]  2  second  write  The second answer\n"));
  EXPECT_THAT(terminal.screen(), HasSubstr("The first answer\n"));
  ASSERT_TRUE(after("\033[A\r", "Exercise 1 of 2"));

  disk.write(mine("first.cu"), "mine");
  ASSERT_TRUE(after("\033[200~pasted for error\033[201~h", "no more hints"));
  EXPECT_EQ(read_file(mine("first.cu")), "mine");
  ASSERT_TRUE(after("r", "kept/first.1.cu"));
  EXPECT_EQ(read_file(mine("first.cu")), kStarter);
  EXPECT_EQ(read_file(mine("kept/first.1.cu")), "mine");
  ASSERT_TRUE(after("u", "Your work is back."));
  EXPECT_EQ(read_file(mine("first.cu")), "mine");
  terminal.type("q");
  EXPECT_EQ(terminal.end(), 0);
  EXPECT_EQ(progress(), (practice::Progress{"first", {{"first", {.hints = 2}}}}));
}

TEST_F(Practice, GivesTheTerminalBackHoweverItIsAskedToEnd) {
  for (const auto& [keys, signal] : {std::pair{"q", 0}, {"\003", SIGINT}, {"", SIGTERM}}) {
    Terminal terminal(command({}, signal == SIGINT), 80, 24);
    ASSERT_TRUE(terminal.shows("q quit"));
    EXPECT_FALSE(terminal.echoes_whole_lines());
    terminal.type(keys);
    if (signal == SIGTERM) terminal.send(signal);
    EXPECT_EQ(terminal.end(), signal);
    EXPECT_TRUE(terminal.echoes_whole_lines());
    EXPECT_THAT(terminal.output(), HasSubstr("\033[?2004l\033[?7h\033[?25h\033[?1049l"));
  }
}

TEST_F(Practice, FitsANarrowTerminalAndOutlivesATinyOne) {
  Terminal terminal(command(), 24, 12);
  ASSERT_TRUE(terminal.shows("= v\n"));
  EXPECT_THAT(terminal.screen(), AllOf(HasSubstr("0 of 2 solved"), HasSubstr("q quit")));
  const std::vector<std::string> rows = toolchain::split(terminal.screen(), '\n');
  EXPECT_LE(rows.size(), 12);
  for (const std::string& row : rows) EXPECT_LE(row.size(), 24) << row;
  terminal.type("h");
  EXPECT_TRUE(terminal.shows("What is six times seven?"));

  terminal.resize(1, 1);
  terminal.type("lj");
  EXPECT_TRUE(terminal.shows("E"));
  terminal.resize(80, 24);
  EXPECT_TRUE(terminal.shows("> [ ]  2  second"));
}

TEST_F(Practice, WithoutATerminalPrintsPlainLinesAndEndsWithItsInput) {
  const Result result = with_keys("hln", {"2"});
  EXPECT_EQ(result.status, 0) << result;
  EXPECT_THAT(result.output,
              AllOf(testing::StartsWith("Exercise 2 of 2"), HasSubstr("could not be graded"),
                    HasSubstr("six times seven"), HasSubstr("[ ]  1  first"),
                    HasSubstr("Exercise 1 of 2"), Not(HasSubstr("\033"))));
  EXPECT_THAT(with_keys("", {"third"}).errors, HasSubstr("there is no exercise 'third'"));
}

TEST_F(Practice, TwoCopiesSeeAndKeepEachOthersProgress) {
  Terminal one(command({"first"}), 80, 40);
  Terminal other(command({"second"}), 80, 40);
  ASSERT_TRUE(one.shows("q quit") && other.shows("q quit"));
  one.type("h");
  other.type("hhn");
  EXPECT_TRUE(one.shows("Hint 1 of 2"));
  EXPECT_TRUE(other.shows("Exercise 1 of 2") && other.shows("Hint 1 of 2"));
  EXPECT_EQ(progress().of("first").hints, 1);
  EXPECT_EQ(progress().of("second").hints, 2);
}

TEST_F(Practice, AnUpgradeAddsAndRenewsStartersAndLeavesWorkAlone) {
  with_keys("");
  disk.write(mine("first.cu"), "mine");
  add_exercise("third", 3);
  disk.write("course/exercises/first/starter.cu", "newer");
  disk.write("course/exercises/second/starter.cu", "newer");
  EXPECT_THAT(with_keys("").errors, HasSubstr("has a newer starter"));
  EXPECT_EQ(read_file(mine("first.cu")), "mine");
  EXPECT_EQ(read_file(mine("second.cu")), "newer");
  EXPECT_EQ(read_file(mine("third.cu")), kStarter);
}

TEST_F(Practice, SaysWhatBecameOfAProgressFileThatItCannotUse) {
  disk.write(mine("progress.json"), "{");
  const Result damaged = with_keys("");
  EXPECT_EQ(damaged.status, 0);
  EXPECT_THAT(damaged.errors, HasSubstr("kept as " + mine("kept/progress.1.json").string()));

  disk.write(mine("progress.json"), R"({"version": 7})");
  const Result newer = with_keys("h");
  EXPECT_EQ(newer.status, 2);
  EXPECT_THAT(newer.errors, HasSubstr("from a newer Warpwise"));
  EXPECT_EQ(read_file(mine("progress.json")), R"({"version": 7})");
}

TEST_F(Practice, OnAFullDiskSaysSoAndLosesNothing) {
  with_keys("");
  disk.write(mine("first.cu"), "mine");
  const FullDisk full(3);
  const Result result = with_keys("rh");
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.errors, AllOf(HasSubstr("The reset failed"), HasSubstr("is not being saved")));
  EXPECT_THAT(result.output, HasSubstr("six times seven"));
  EXPECT_EQ(read_file(mine("first.cu")), "mine");
  EXPECT_EQ(progress().current, "first");
}

TEST_F(Practice, InAReadOnlyHomeAsksForAnotherFolder) {
  fs::create_directory(disk.path() / "home");
  fs::permissions(disk.path() / "home", fs::perms::owner_read | fs::perms::owner_exec);
  const auto as_plain_user = [&](const std::vector<std::string>& arguments) {
    toolchain::Command plain = command(arguments);
    if (geteuid() == 0) {
      plain.arguments.insert(plain.arguments.begin(),
                             {"setpriv", "--inh-caps=-all", "--bounding-set=-dac_override"});
    }
    return run_command(plain);
  };
  const Result refused = as_plain_user({});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.errors, AllOf(HasSubstr("Permission denied"), HasSubstr("--folder")));
  EXPECT_THAT(as_plain_user({"--list"}).output, HasSubstr("0 of 2 solved"));
  EXPECT_EQ(as_plain_user({"--folder", disk.path() / "elsewhere"}).status, 0);
  EXPECT_EQ(read_file(disk.path() / "elsewhere/second.cu"), kStarter);
}

}  // namespace
}  // namespace warpwise::test
