#include "report/terminal.hpp"

#include <gmock/gmock.h>

#include <csignal>

#include "report/samples.hpp"
#include "report/stream.hpp"

namespace warpwise::report {
namespace {

using testing::HasSubstr;
using testing::Not;

Style style_with_source(const std::string& text) {
  return {.source_line = [text](const std::string&, int) { return text; }};
}

std::string rendered(Report report, const Style& style = style_with_source("  out[i] = x;")) {
  if (report.device.empty()) report.device = kSimulatedDevice;
  return render_report(report, style);
}

TEST(Terminal, ShowsAFindingLikeACompilerError) {
  EXPECT_EQ(rendered({.findings = {stray_write()}}), R"(
error[out-of-bounds]: a write lands 4 bytes past the end
  --> a.cu:7   thread (5,0,0) of block (1,0,0) writes
    7 |   out[i] = x;
  --> a.cu:120   allocated here
  120 |   out[i] = x;
  help: guard the access.  1,023 more like it.  warpwise define global-memory

warpwise: 1 error on the simulated H100
)");
}

TEST(Terminal, NeverBreaksTheCountOrTheCommandOfALongHelp) {
  Finding finding = stray_write();
  finding.locations.clear();
  finding.message = "m";
  finding.help = "is the index guarded, as in if (i < n)?";
  EXPECT_EQ(render_finding(finding, {.width = 40}), R"(error[out-of-bounds]: m
  help: is the index guarded, as in if
        (i < n)?  1,023 more like it.
        warpwise define global-memory
)");
  EXPECT_EQ(render_finding({.kind = "leak", .message = "m", .learn_more = "/cuda/memory"}, {}),
            "error[leak]: m\n  help: see /cuda/memory in the course\n");
}

TEST(Terminal, SaysHowFarARunHasCome) {
  EXPECT_EQ(render_progress({2.9, 1}), "2 s, 1 launch done");
  EXPECT_EQ(render_progress({61, 0, RunningLaunch{"work", 17, 4096}}),
            "61 s, 0 launches done; 17 of 4,096 blocks done in work");
}

TEST(Terminal, SaysLittleAboutAHelloWorld) {
  EXPECT_EQ(rendered({.kernels = folded({launch_of({line_with(2, {})}, 1, 4)})}),
            "kernel work: 1 launch, 1 block of 4 threads\n"
            "warpwise: no errors on the simulated H100\n");
}

TEST(Terminal, TabulatesCostsAndMarksPoorLines) {
  const Launch launch = launch_of({global_store(3, 32, 4), shared_load(10, 0)});
  EXPECT_THAT(rendered({.kernels = folded({launch, launch})}), testing::StartsWith(R"(
kernel work: 2 launches, each 25 blocks of 128 threads
  estimate for an H100: 12 µs a launch, bound by the L2 cache
  line  access        requests  per request          lanes  a.cu
!    3  global store       200  32 sectors, ideal 4     32  out[i] = x;
    10  shared load        200  no bank conflict        32  out[i] = x;
  note[uncoalesced]: line 3: each warp's store touches 32 sectors where 4 would hold its data
  help: let threads)"));
}

TEST(Terminal, NamesTheBoundThatTheLaunchHides) {
  Launch launch = launch_of({global_store(3, 4, 4)});
  launch.estimate.bounds_ms[Bound::kLaunch] = 0.02;
  launch.estimate.bounds_ms[Bound::kLatency] = 0.015;
  EXPECT_THAT(rendered({.kernels = folded({launch})}),
              HasSubstr("bound by the launch, and then by the L2 cache\n"));
  launch.estimate.bounds_ms[Bound::kLaunch] = 0.05;
  EXPECT_THAT(rendered({.kernels = folded({launch})}), HasSubstr("bound by the launch\n"));
}

TEST(Terminal, PutsTheSourceAboveItsCountsOnANarrowScreen) {
  Style style = style_with_source("out[column * rows + row] = in[row * columns + column];");
  style.width = 80;
  EXPECT_THAT(rendered({.kernels = folded({launch_of({global_store(3, 32, 4)})})}, style),
              HasSubstr(R"(
  line  access        requests  per request          lanes  a.cu
     3  out[column * rows + row] = in[row * columns + column];
!       global store       100  32 sectors, ideal 4     32
)"));
}

TEST(Terminal, SaysHowToGetMissingSourceLines) {
  Finding finding = stray_write();
  finding.locations[1].line = 0;
  EXPECT_THAT(rendered({.findings = {finding}}), HasSubstr("needs -g"));
  EXPECT_THAT(rendered({.kernels = folded({launch_of({global_store(0, 4, 4)})})}),
              HasSubstr("-lineinfo"));
}

TEST(Terminal, KeepsThePoorLinesOfALongKernel) {
  std::vector<LineCounters> lines{shared_load(99, 31)};
  for (int line = 1; line <= 30; ++line) lines.push_back(global_store(line, 64, 64));
  EXPECT_THAT(rendered({.kernels = folded({launch_of(lines)})}),
              testing::AllOf(HasSubstr("!   99"), HasSubstr("and 19 more lines")));
}

TEST(Terminal, QualifiesSharedCountsAndEventTimesOnlyWhereTheyOccur) {
  EXPECT_THAT(rendered({.kernels = folded({launch_of({shared_load(1, 0)})})}),
              testing::AllOf(HasSubstr("for the PTX"), Not(HasSubstr("estimates"))));
  EXPECT_THAT(rendered({.event_time_read = true}),
              testing::AllOf(HasSubstr("are estimates"), Not(HasSubstr("PTX"))));
  EXPECT_THAT(rendered({.fast = true, .event_time_read = true}), HasSubstr("rough estimates"));
}

TEST(Terminal, SumsTheEstimatesOfUnlikeLaunches) {
  const std::vector<LineCounters> lines{global_store(3, 4, 4)};
  EXPECT_THAT(rendered({.kernels = folded({launch_of(lines, 25), launch_of(lines, 1)})}),
              HasSubstr("estimate for an H100: 25 µs in all, bound"));
}

TEST(Terminal, GivesATimeInTwoDigits) {
  for (const auto& [ms, text] : {std::pair{0.0, "0 µs"},
                                 {0.00154, "1.5 µs"},
                                 {0.00996, "10 µs"},
                                 {0.347, "350 µs"},
                                 {0.9996, "1.0 ms"},
                                 {12345.0, "12 s"}}) {
    EXPECT_EQ(duration_text(ms), text);
  }
}

TEST(Terminal, SendsNoControlCharacterOfTheUsers) {
  const std::string hostile = "\x1b]0;title\a\r";
  Launch launch = launch_of({global_store(3, 32, 4)});
  launch.kernel = launch.lines[0].file = hostile;
  const Finding finding{hostile, Severity::kError, 1, hostile, {{hostile, 1, hostile}},
                        hostile, hostile};
  const std::string text =
      rendered({.kernels = folded({launch}), .findings = {finding}}, style_with_source(hostile));
  EXPECT_EQ(text.find_first_of("\x1b\a\r"), std::string::npos) << text;
}

TEST(Terminal, ColoursOnlyWhenAsked) {
  Style style = style_with_source("x");
  style.colour = true;
  EXPECT_THAT(rendered({.findings = {stray_write()}}, style),
              HasSubstr("\x1b[31merror[out-of-bounds]\x1b[0m"));
}

TEST(Terminal, SaysHowTheProgramEnded) {
  EXPECT_EQ(rendered({.exit_status = 3}), "warpwise: the program exited with status 3\n");
  EXPECT_EQ(rendered({.outcome = Outcome::kCrashed, .signal = SIGSEGV}),
            "warpwise: the program crashed with a segmentation fault\n");
  EXPECT_THAT(rendered({.fast = true}), HasSubstr("--fast skips most checks"));
  EXPECT_EQ(rendered({.device = "NVIDIA T4"}), "warpwise: ran on NVIDIA T4, without checks\n");
}

}  // namespace
}  // namespace warpwise::report
