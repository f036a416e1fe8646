#include <gtest/gtest.h>

#include <sstream>

#include "support/warpwise.hpp"

namespace warpwise::test {
namespace {

constexpr const char* kQueues = "tests/cudart/programs/queues.cu";

Result run_part(const std::string& part) { return run_cuda(kQueues, {"--fast"}, {part}); }

TEST(Queues, StayWithinBoundedMemory) {
  const Result result = run_part("100000");
  int launches = 0;
  int megabytes = 0;
  std::istringstream(result.output) >> launches >> megabytes;
  EXPECT_EQ(launches, 100000) << result;
  EXPECT_LT(megabytes, 100);
  EXPECT_EQ(result.report.at("timeline").at("cut_short"), true);
  EXPECT_LE(result.report.at("timeline").at("spans").size(), 2000);
}

TEST(Queues, OverlapSmallKernelsOfDifferentStreams) {
  EXPECT_EQ(run_part("overlap").output, "4\n");
}

TEST(Queues, NameTheNextLaunchWhenTheProgramIsStopped) {
  const Result result = run_part("stop");
  ASSERT_EQ(result.findings("timeout").size(), 1) << result;
  EXPECT_EQ(result.findings("timeout")[0].at("locations").at(0).at("line"),
            line_of(kQueues, "// never runs"));
}

TEST(Graphs, ArePrintedForGraphviz) {
  EXPECT_EQ(run_part("graph").output,
            "digraph {\n  0 [label=\"fill 4 bytes\"];\n  1 [label=\"count\"];\n  0 -> 1;\n}\n");
}

}  // namespace
}  // namespace warpwise::test
