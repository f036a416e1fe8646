// Every starter fails, every solution passes, and every wrong answer fails for its own reason.
#include <set>

#include "grading/grade.hpp"
#include "practice/proof.hpp"

namespace warpwise::test {
namespace {

std::set<std::string> exercise_names() {
  std::set<std::string> names;
  for (const fs::path& folder : fs::directory_iterator(source_path("exercises"))) {
    if (fs::is_directory(folder) && folder.filename() != "common") names.insert(folder.filename());
  }
  return names;
}

practice::Exercise exercise_named(const std::string& name) {
  return practice::load_exercise(source_path("exercises") / name);
}

using EachExercise = testing::TestWithParam<std::string>;

TEST_P(EachExercise, IsProved) {
  const toolchain::Command command = warpwise_command({"grade", "--prove", GetParam()});
  const Result result = run_command(command);
  ASSERT_EQ(result.status, 0) << result;

  // A line for each file, and so no warning from the compiler.
  const std::vector<practice::Claim> claims = practice::claims_of(exercise_named(GetParam()));
  ASSERT_EQ(toolchain::split(result.errors, '\n').size(), claims.size()) << result;
  for (const practice::Claim& claim : claims) {
    if (claim.reason != "compile-error") list_as_free_of_warnings(claim.file);
  }
}

INSTANTIATE_TEST_SUITE_P(Course, EachExercise, testing::ValuesIn(exercise_names()),
                         [](const auto& exercise) {
                           std::string name = exercise.param;
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

TEST(Exercises, HaveAllTheirParts) {
  std::set<int> orders;
  for (const std::string& name : exercise_names()) {
    SCOPED_TRACE(name);
    const practice::Exercise exercise = exercise_named(name);
    EXPECT_TRUE(orders.insert(exercise.order).second);
    EXPECT_THAT(exercise.kind, testing::AnyOf("write", "debug", "tune", "pattern"));
    EXPECT_TRUE(fs::exists(source_path("course" + exercise.lesson + ".md")));
    EXPECT_NE(exercise.statement, "");
    EXPECT_NE(exercise.explanation, "");
    EXPECT_GE(exercise.hints.size(), 3);
    EXPECT_GE(exercise.cases.size(), 3);
    const std::vector<practice::Claim> claims = practice::claims_of(exercise);
    EXPECT_GE(claims.size(), 4);
    EXPECT_THAT(exercise.starter_fails_with, Not(testing::AnyOf("compile-error", "signature")));
  }
}

TEST(Measures, AreInTheManualAndLeadToTheGlossary) {
  const std::string manual = read_file(source_path("docs/exercises.md"));
  const auto measures =
      nlohmann::json::parse(read_file(source_path("exercises/common/measures.json")));
  for (const auto& measure : measures.items()) {
    EXPECT_THAT(manual, HasSubstr('`' + measure.key() + '`'));
    const std::string entry = measure.value().value("glossary", "index");
    EXPECT_TRUE(fs::exists(source_path("course/glossary/" + entry + ".md"))) << entry;
  }
}

}  // namespace
}  // namespace warpwise::test
