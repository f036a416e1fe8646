#include <set>

#include "small_run.hpp"

namespace warpwise::test {
namespace {

std::vector<std::string> experiment_names() {
  std::set<std::string> names;
  for (const fs::path& folder : fs::directory_iterator(source_path("experiments"))) {
    if (fs::exists(folder / "main.cu")) names.insert(folder.filename());
  }
  return {names.begin(), names.end()};
}

std::set<std::string> curves_in(const std::string& csv) {
  std::set<std::string> curves;
  for (const report::Reading& one : report::parse_readings(csv, "the file")) {
    curves.insert(one.quantity + " in " + one.unit + " of " + one.series + " by " + one.parameter +
                  " in " + one.x_unit);
  }
  return curves;
}

class EachExperiment : public testing::TestWithParam<std::string> {};

// A program checks what its kernels computed, and fails if that is wrong.
TEST_P(EachExperiment, ComputesRightlyAndMeasuresWhatTheH100Recorded) {
  const Result run = run_small(GetParam());
  ASSERT_EQ(run.status, 0) << run;
  EXPECT_THAT(run.errors, Not(HasSubstr("warning"))) << run;

  const std::string recorded =
      read_file(source_path("results/h100/experiments") / (GetParam() + ".csv"));
  const std::string start = recorded.substr(0, recorded.find('\n') + 1) + GetParam() + ',';
  EXPECT_THAT(run.output, testing::StartsWith(start));
  EXPECT_THAT(curves_in(run.output), testing::IsSubsetOf(curves_in(recorded)));

  toolchain::Command command = warpwise_command({"experiment", GetParam()});
  command.environment["CUDA_VISIBLE_DEVICES"] = "-1";
  const Result shown = run_command(command);
  ASSERT_EQ(shown.status, 0) << shown;
  EXPECT_THAT(shown.output, HasSubstr("?\nMedians recorded on NVIDIA H100"));
  EXPECT_EQ(shown.output.find("\nbehind ") != std::string::npos,
            fs::exists(source_path("experiments") / GetParam() / "counters"));
}

INSTANTIATE_TEST_SUITE_P(All, EachExperiment, testing::ValuesIn(experiment_names()),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace warpwise::test
