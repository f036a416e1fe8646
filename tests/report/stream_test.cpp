#include "report/stream.hpp"

#include <gmock/gmock.h>

#include <random>

#include "report/samples.hpp"

namespace warpwise::report {
namespace {

TEST(Stream, CarriesALaunch) {
  Launch launch = launch_of({global_store(3, 32, 4), shared_load(9, 1)});
  launch.counters[Counter::kFlops] = UINT64_MAX;
  launch.estimated_ms = 0.1234567890123;
  const auto read = std::get<Launch>(decode(encode(launch)).value());
  EXPECT_EQ(read.kernel, "work");
  EXPECT_EQ(read.grid, launch.grid);
  EXPECT_EQ(read.block, launch.block);
  EXPECT_EQ(read.counters, launch.counters);
  EXPECT_EQ(read.estimated_ms, launch.estimated_ms);
  EXPECT_EQ(read.estimate.bounds_ms, launch.estimate.bounds_ms);
  EXPECT_EQ(read.estimate.demands, launch.estimate.demands);
  ASSERT_EQ(read.lines.size(), 2U);
  EXPECT_EQ(read.lines[1].line, 9);
  EXPECT_EQ(read.lines[1].counters, launch.lines[1].counters);
}

TEST(Stream, CarriesAnyBytesOnOneLine) {
  std::mt19937 random(1);
  for (int round = 0; round < 200; ++round) {
    Finding finding = stray_write();
    finding.severity = Severity::kWarning;
    finding.message = "\\t\t\\\n";
    for (int i = 0; i < round; ++i) finding.message += static_cast<char>(random());
    finding.locations[1].host_stack = {{finding.message, random()}};

    const std::string line = encode(finding);
    ASSERT_EQ(line.find('\n'), line.size() - 1);
    const auto read = std::get<Finding>(decode(line).value());
    EXPECT_EQ(read.message, finding.message);
    EXPECT_EQ(read.severity, Severity::kWarning);
    EXPECT_EQ(read.locations.at(1).host_stack, finding.locations[1].host_stack);
    EXPECT_EQ(encode(read), line);
  }
}

TEST(Stream, CarriesTheReadingOfAnEventTime) {
  EXPECT_TRUE(std::holds_alternative<EventTimeRead>(decode(encode(EventTimeRead{})).value()));
}

TEST(Stream, RejectsALineCutShortAnywhere) {
  for (const std::string& line : {encode(stray_write()), encode(launch_of({shared_load(1, 0)}))}) {
    for (std::size_t size = 0; size + 1 < line.size(); ++size) {
      EXPECT_FALSE(decode(line.substr(0, size))) << size;
    }
  }
}

TEST(Stream, RejectsOtherText) {
  for (const char* line : {"hello\n", "9\t\n", "2\textra\t\n", "1\tk\t7\t1\tm\t0\t\t\t\n",
                           "1\tk\t2\t1\tm\t18446744073709551615\t\n"}) {
    EXPECT_FALSE(decode(line)) << line;
  }
}

}  // namespace
}  // namespace warpwise::report
