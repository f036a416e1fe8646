#include "report/json.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "report/samples.hpp"

namespace warpwise::report {
namespace {

nlohmann::json written(const std::vector<Launch>& launches, Report report) {
  std::ostringstream text;
  JsonWriter writer(text);
  for (const Launch& launch : launches) writer.add(launch);
  report.kernels = folded(launches);
  writer.finish(report);
  return nlohmann::json::parse(text.str());
}

TEST(Json, HasTheFieldsOfVersionOne) {
  Launch launch = launch_of({line_with(12, {{Counter::kAtomics, 3}, {Counter::kFlops, 8}})});
  launch.estimated_ms = 0.5;
  EXPECT_EQ(written({launch}, {.device = "card", .exit_status = 3, .findings = {stray_write()}}),
            nlohmann::json::parse(R"j({
    "version": 1, "device": "card", "outcome": "exited", "exit_status": 3, "compiler_output": "",
    "timeline": {"estimated": true, "cut_short": false, "spans": []},
    "launches": [{"kernel": "work", "grid": [25, 1, 1], "block": [128, 1, 1], "estimated_ms": 0.5,
                  "estimate": {"bound": "l2", "bounds_ms": {"l2": 0.01}, "demands": {"blocks": 25}},
                  "counters": {"atomics": 3, "flops": 8},
                  "lines": [{"file": "a.cu", "line": 12, "counters": {"atomics": 3, "flops": 8}}]}],
    "findings": [{"kind": "out-of-bounds", "severity": "error", "count": 1024,
                  "message": "a write lands 4 bytes past the end",
                  "locations": [
                    {"file": "a.cu", "line": 7, "label": "thread (5,0,0) of block (1,0,0) writes"},
                    {"file": "a.cu", "line": 120, "label": "allocated here"}],
                  "help": "guard the access", "learn_more": "/glossary/global-memory"}]})j"));
}

TEST(Json, ListsEveryLaunchButGivesAdviceOnce) {
  const Launch launch = launch_of({global_store(3, 32, 4), shared_load(4, 0)});
  const nlohmann::json report = written({launch, launch}, {});
  EXPECT_EQ(report["launches"].size(), 2U);
  ASSERT_EQ(report["findings"].size(), 1U);
  EXPECT_EQ(report["findings"][0]["severity"], "note");
  EXPECT_EQ(report["findings"][0]["kernel"], "work");
}

TEST(Json, IsValidWhateverTheText) {
  Launch launch = launch_of({shared_load(1, 0)});
  launch.lines[0].file = "caf\xE9 \"{[\n";
  const nlohmann::json report = written({launch}, {.compiler_output = "\xFF"});
  EXPECT_EQ(report["launches"][0]["lines"][0]["file"], "caf\uFFFD \"{[\n");
  EXPECT_EQ(report["compiler_output"], "\uFFFD");
}

TEST(Json, HasEmptyListsForAProgramThatDoesNotCompile) {
  const nlohmann::json report = written({}, never_started("card", {}));
  EXPECT_EQ(report["outcome"], "compile-error");
  EXPECT_EQ(report["launches"], nlohmann::json::array());
  EXPECT_EQ(report["findings"], nlohmann::json::array());
}

}  // namespace
}  // namespace warpwise::report
