// All that the user wrote goes into the page as JSON, whose shape course/report-page/data.ts gives.
#include "report/html.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "report/advice.hpp"
#include "report/json_values.hpp"
#include "report/summary.hpp"
#include "report/text.hpp"

namespace warpwise::report {
namespace {

constexpr std::size_t kMostOutputBytes = 64 << 10;
constexpr std::size_t kMostOnPage = 200;  // of kernels, and of findings
constexpr std::size_t kLongestSourceLine = 400;
constexpr int kSourceLinesAround = 300;

// The policy keeps the page from loading or sending anything, whatever it may come to hold.
constexpr std::string_view kPageTemplate = R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Warpwise report</title>
<style>{style}</style>
</head>
<body>
<noscript>This report is drawn by a script, and scripts are turned off.</noscript>
<div id="app"></div>
<script id="report" type="application/json">{data}</script>
<script>{script}</script>
</body>
</html>
)";

// Only a '<' can end a script element early, and JSON has another way to write one.
std::string for_script_element(std::string_view json) {
  std::string text;
  for (const char c : json)
    text += c == '<' ? std::string_view("\\u003c") : std::string_view(&c, 1);
  return text;
}

class PageData {
 public:
  Json finding(const Finding& finding) {
    for (const Location& at : finding.locations) mention(at.file, at.line);
    return finding_json(finding);
  }

  Json kernel(const Kernel& kernel) {
    const Launch& total = kernel.total;
    const Occupancy& fit = total.occupancy;
    Json notes = Json::array();
    for (const Finding& note : kernel.notes) notes.push_back(finding(note));
    Json requests = Json::array();
    for (const TracedRequest& request : total.trace.requests)
      requests.push_back(request_json(request));
    Json ptx = Json::array();
    for (const LinePtx& line : total.trace.ptx) {
      ptx.push_back({{"file", line.file},
                     {"line", line.line},
                     {"instructions", line.instructions},
                     {"left_out", line.left_out}});
    }
    return {{"name", total.kernel},
            {"launches", launches_text(kernel)},
            {"block", total.block},
            {"occupancy",
             {{"registers", fit.registers},
              {"shared_bytes", fit.shared_bytes},
              {"blocks_by_warps", fit.blocks_by_warps},
              {"blocks_by_registers", fit.blocks_by_registers},
              {"blocks_by_shared", fit.blocks_by_shared},
              {"blocks", fit.blocks}}},
            {"grid", total.grid},
            {"estimate", estimate(kernel)},
            {"work", work(total.counters, kernel)},
            {"lines", lines(kernel)},
            {"notes", notes},
            {"ptx", ptx},
            {"requests", requests}};
  }

  // The text around every line that was mentioned.
  Json sources(const Page& page) const {
    Json all = Json::array();
    for (const auto& [file, mentioned] : mentioned_) {
      const std::vector<std::string>& text = page.source_lines(file);
      Json lines = Json::array();
      std::int64_t next = 1;
      for (const std::int64_t line : mentioned) {
        const std::int64_t last = std::min(line + kSourceLinesAround, std::ssize(text));
        for (next = std::max(next, line - kSourceLinesAround); next <= last; ++next) {
          lines.push_back({next, shorten(printable(text[next - 1]), kLongestSourceLine)});
        }
      }
      all.push_back({{"file", file}, {"lines", lines}});
    }
    return all;
  }

 private:
  void mention(const std::string& file, int line) {
    if (line > 0) mentioned_[file].insert(line);
  }

  static Json estimate(const Kernel& kernel) {
    const Estimate& total = kernel.total.estimate;
    Json bounds = Json::array();
    for (std::size_t i = 0; i < kBoundCount; ++i) {
      const auto bound = static_cast<Bound>(i);
      bounds.push_back({{"name", name(bound)},
                        {"label", label(bound)},
                        {"ms", total.bounds_ms[bound]},
                        {"time", duration_text(total.bounds_ms[bound])}});
    }
    return {{"text", estimate_text(kernel)}, {"bound", name(bound_of(total))}, {"bounds", bounds}};
  }

  static Json work(const Counters& counters, const Kernel& kernel) {
    Json all = Json::array();
    for (const Access& access : accesses(counters)) {
      all.push_back({{"space", access.shared ? "shared" : "global"},
                     {"operation", access.operation},
                     {"requests", access.requests},
                     {"cost", access.cost},
                     {"ideal", access.ideal},
                     {"poor", is_poor(access, kernel)}});
    }
    return {{"accesses", all},
            {"atomics", counters[Counter::kAtomics]},
            {"flops", counters[Counter::kFlops]},
            {"warp_instructions", counters[Counter::kWarpInstructions]},
            {"thread_instructions", counters[Counter::kThreadInstructions]}};
  }

  Json lines(const Kernel& kernel) {
    Json all = Json::array();
    for (const LineCounters& line : kernel.total.lines) {
      if (!is_users_line(line)) continue;
      mention(line.file, line.line);
      all.push_back({{"file", line.file},
                     {"line", line.line},
                     {"work", work(line.counters, kernel)},
                     {"idle_lanes", has_idle_lanes(line, kernel)}});
    }
    return all;
  }

  std::map<std::string, std::set<int>> mentioned_;
};

// All of them, or else as many as fit, with those that matter most first.
template <typename Item, typename Importance>
std::vector<const Item*> most_important(const std::vector<Item>& items, Importance importance) {
  std::vector<const Item*> chosen(items.size());
  std::transform(items.begin(), items.end(), chosen.begin(),
                 [](const Item& item) { return &item; });
  if (chosen.size() <= kMostOnPage) return chosen;
  std::stable_sort(chosen.begin(), chosen.end(),
                   [&](const Item* a, const Item* b) { return importance(*a) > importance(*b); });
  chosen.resize(kMostOnPage);
  return chosen;
}

}  // namespace

void ProgramOutput::add(std::string_view more) {
  const std::size_t kept = std::min(more.size(), kMostOutputBytes - text.size());
  text += more.substr(0, kept);
  bytes_left_out += more.size() - kept;
}

std::string page_json(const Report& report, const Page& page) {
  PageData data;
  Json findings = Json::array();
  for (const Finding* finding :
       most_important(report.findings, [](const Finding& item) { return item.severity; })) {
    findings.push_back(data.finding(*finding));
  }
  Json kernels = Json::array();
  for (const Kernel* kernel : most_important(report.kernels, [](const Kernel& item) {
         return item.total.counters[Counter::kWarpInstructions];
       })) {
    kernels.push_back(data.kernel(*kernel));
  }
  const Verdict result = verdict(report);
  const Json all{{"title", page.title},
                 {"verdict", result.text},
                 {"passed", result.passed},
                 {"fast", report.fast},
                 {"remarks", remarks(report)},
                 {"findings", findings},
                 {"findings_left_out", report.findings.size() - findings.size()},
                 {"kernels", kernels},
                 {"kernels_left_out", report.kernels.size() - kernels.size()},
                 {"timeline", timeline_json(report.timeline)},
                 {"output", page.output.text},
                 {"output_left_out", page.output.bytes_left_out},
                 {"compiler_output", report.compiler_output.substr(0, kMostOutputBytes)},
                 {"sources", data.sources(page)}};
  return dump(all);
}

std::string render_page(const Report& report, const Page& page) {
  return fmt::format(kPageTemplate, fmt::arg("style", page.style), fmt::arg("script", page.script),
                     fmt::arg("data", for_script_element(page_json(report, page))));
}

}  // namespace warpwise::report
