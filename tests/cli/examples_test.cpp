// The course shows each example's recorded output, so it must be what a fresh run prints.
#include <set>

#include "support/workplace.hpp"

namespace warpwise::test {
namespace {

std::set<std::string> example_names() {
  std::set<std::string> names;
  for (const fs::path& file : fs::directory_iterator(source_path("examples"))) {
    if (file.extension() == ".cu") names.insert(file.stem());
  }
  return names;
}

using Example = testing::TestWithParam<std::string>;

TEST_P(Example, PrintsItsRecordedOutput) {
  const std::string stem = "examples/" + GetParam();
  const Result result = run_cuda(stem + ".cu");
  if (read_file(source_path(stem + ".cu")).find("// Needs a card:") != std::string::npos) {
    // It must still compile, and the claim must be true.
    EXPECT_EQ(result.report.at("outcome"), "unsupported") << result;
    return;
  }
  EXPECT_EQ(result.output, read_file(source_path(stem + ".out"))) << result;
  EXPECT_EQ(result.report.at("outcome"), "exited") << result;
  const bool shows_a_mistake = fs::exists(source_path(stem + ".report"));
  EXPECT_EQ(result.error_kinds().empty(), !shows_a_mistake) << result;
}

INSTANTIATE_TEST_SUITE_P(Course, Example, testing::ValuesIn(example_names()),
                         [](const auto& example) { return example.param; });

}  // namespace
}  // namespace warpwise::test
