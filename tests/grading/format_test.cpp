// A teacher's own exercise, as it is read and as it can go wrong.
#include "grading/grade.hpp"
#include "practice/proof.hpp"

namespace warpwise::test {
namespace {

TEST(Format, IsReadAsWindowsSavesIt) {
  const TemporaryFolder folder;
  folder.write("sum/exercise.json",
               "\xEF\xBB\xBF{\"version\": 1,\r\n\"cases\": [{\"width\": 2, \"height\": 3}]}");
  folder.write("sum/exercise.md",
               "\xEF\xBB\xBF# Sum \r\n\r\nAdd.\r\n\r\n## Hint\r\nOne?\r\n## Hint 2\r\nTwo.\r\n## "
               "Solution\r\nSo.");
  const practice::Exercise exercise = practice::load_exercise(folder.path() / "sum/");
  EXPECT_EQ(exercise.name, "sum");
  EXPECT_EQ(exercise.title, "Sum");
  EXPECT_EQ(exercise.statement, "Add.");
  EXPECT_THAT(exercise.hints, testing::ElementsAre("One?", "Two."));
  EXPECT_EQ(exercise.explanation, "So.");
  EXPECT_EQ(practice::describe(exercise.cases.at(0)), "width = 2, height = 3");
}

TEST(Format, NamesEachMistake) {
  const std::string start = R"({"version": 1, "cases": [{"n": 1}], )";
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"", "unexpected end of input"},
      {"[]", "must be an object"},
      {std::string(100000, '['), "nested too deeply"},
      {std::string(2 << 20, ' '), "larger than 1 MiB"},
      {R"({"version": 2})", "\"version\": 1"},
      {R"({"version": 1})", "at least one case"},
      {R"({"version": 1, "cases": [{"n": 1.5}]})", "\"n\" must be a whole number"},
      {R"({"version": 1, "cases": [{"n": 4294967297}]})", "\"n\" must be a whole number"},
      {R"({"version": 1, "cases": [{"a b": 1}]})", "needs a name of letters"},
      {start + "\n}", "line 2"},
      {start + R"("bugdet": []})", "\"bugdet\" is unknown"},
      {start + R"("budget": [{"measure": "sectors"}]})", "either"},
      {start + R"("budget": [{"measure": "sectors", "at_most": -1}]})", "from 0 to"},
      {start + R"("budget": [{"measure": "sector", "at_most": 1}]})", "\"sector\" is no measure"},
  };
  const TemporaryFolder folder;
  folder.write("exercise.md", "# Sum");
  for (const auto& [data, said] : mistakes) {
    folder.write("exercise.json", data);
    const Result result = grade({folder.path(), kTricks});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.errors, testing::AllOf(HasSubstr("exercise.json: "), HasSubstr(said)));
  }
}

TEST(Format, ACheckThatDoesNotCompileIsNotTheLearnersFault) {
  const TemporaryFolder folder;
  fs::copy(source_path(kReverse), folder.path());
  folder.write("check.cpp", "\nint broken = ;\n");
  const Result result = grade({folder.path(), kTricks});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.errors,
              testing::AllOf(HasSubstr("check.cpp:2:"), HasSubstr("does not compile")));
}

TEST(Proof, HoldsOnlyForTheReasonThatIsClaimed) {
  const practice::Verdict overspent{.reason = "budget",
                                    .costs = {{{"sectors"}, 9, false}, {{"launches"}, 1, true}}};
  for (const char* reason : {"budget", "budget:sectors"})
    EXPECT_TRUE(practice::holds({"", reason}, overspent));
  for (const char* reason : {"", "race", "budget:launches"})
    EXPECT_FALSE(practice::holds({"", reason}, overspent));
  EXPECT_FALSE(practice::holds({"", "race"}, {}));
}

TEST(Grade, RefusesBadUsage) {
  const TemporaryFolder empty;
  const std::vector<std::pair<std::vector<std::string>, std::string>> mistakes{
      {{"daily-chnage", kTricks}, "daily-change"},
      {{"daily-change"}, "name a .cu file"},
      {{"daily-change", "missing.cu"}, "cannot read missing.cu"},
      {{"daily-change", "README.md"}, "is not a .cu file"},
      {{"daily-change", empty.path()}, "holds no .cu file"},
      {{"daily-change", kTricks, "--csv", kTricks}, "would overwrite"},
  };
  for (const auto& [arguments, said] : mistakes) {
    const Result result = grade(arguments);
    EXPECT_EQ(result.status, 2) << result;
    EXPECT_THAT(result.errors, HasSubstr(said));
  }
}

}  // namespace
}  // namespace warpwise::test
