#include "practice/verdict.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "practice/measures.hpp"
#include "report/json_values.hpp"
#include "report/terminal.hpp"
#include "report/text.hpp"
#include "toolchain/files.hpp"

namespace warpwise::practice {
namespace {

using report::Tone;

std::string first_compile_error(const std::string& output) {
  for (const std::string& line : toolchain::split(output, '\n')) {
    if (line.find("error") != std::string::npos || line.find("undefined") != std::string::npos) {
      return line;
    }
  }
  return "it does not compile";
}

std::string render_costs(const std::vector<Cost>& costs, const report::Style& style) {
  std::string text;
  for (const Cost& cost : costs) {
    text += fmt::format(
        "  {} {} (budget: at {} {})\n",
        cost.met ? style.paint(Tone::kGreen, "met   ") : style.paint(Tone::kRed, "missed"),
        report::printable(amount_text(cost.limit.measure, cost.spent)),
        cost.limit.is_minimum ? "least" : "most", report::with_commas(cost.limit.amount));
  }
  return text;
}

}  // namespace

std::string summary(const Verdict& verdict) {
  constexpr std::size_t kLongest = 300;
  if (verdict.passed()) return "passed";
  const std::string detail = verdict.findings.empty() ? first_compile_error(verdict.compiler_output)
                                                      : verdict.findings.front().message;
  return report::shorten(report::printable(fmt::format("{}{}{}: {}", verdict.reason,
                                                       verdict.failing_case.empty() ? "" : " for ",
                                                       verdict.failing_case, detail)),
                         kLongest);
}

std::string render_verdict(const Verdict& verdict, const report::Style& style) {
  constexpr std::size_t kMostFindings = 3;
  std::string text;
  const auto add_section = [&](const std::string& section) {
    if (!section.empty()) text += section + '\n';
  };
  add_section(report::printable_lines(verdict.compiler_output));
  if (!verdict.output.empty()) {
    add_section(style.paint(Tone::kFaint, "It printed:") + '\n' +
                report::printable_lines(verdict.output));
  }
  if (!verdict.failing_case.empty()) {
    text += style.paint(Tone::kBold, fmt::format("For {}:", verdict.failing_case)) + '\n';
  }
  for (std::size_t i = 0; i < std::min(verdict.findings.size(), kMostFindings); ++i) {
    add_section(report::render_finding(verdict.findings[i], style));
  }
  add_section(render_costs(verdict.costs, style));
  const std::string outcome = report::printable(
      verdict.passed() ? fmt::format("{} solves {}", verdict.file, verdict.exercise)
                       : fmt::format("{} does not solve {} ({})", verdict.file, verdict.exercise,
                                     verdict.reason));
  return text + fmt::format("{} {}\n", style.paint(Tone::kBold, "warpwise:"),
                            style.paint(verdict.passed() ? Tone::kGreen : Tone::kRed, outcome));
}

std::string render_usage(const report::Usage& usage) {
  std::vector<std::string> measures = measure_names();
  for (const report::Spending& spending : usage.spendings) {
    if (spending.item.starts_with("cuda") && std::ranges::count(measures, spending.item) == 0) {
      measures.push_back(spending.item);
    }
  }
  std::vector<report::Row> rows;
  for (const std::string& measure : measures) {
    const std::uint64_t amount = spent(usage, measure);
    if (amount != 0) rows.push_back({report::printable(measure), report::with_commas(amount)});
  }
  if (usage.steps != 0) rows.push_back({"(simulated steps)", report::with_commas(usage.steps)});
  std::string text;
  for (const std::string& line : report::align_columns(rows, "<>")) text += "  " + line + '\n';
  return text;
}

std::string verdict_json(const Verdict& verdict) {
  using report::Json;
  Json findings = Json::array();
  for (const report::Finding& finding : verdict.findings) findings.push_back(finding_json(finding));
  Json budget = Json::array();
  for (const Cost& cost : verdict.costs) {
    budget.push_back({{"measure", cost.limit.measure},
                      {"text", describe(cost.limit)},
                      {"spent", cost.spent},
                      {"met", cost.met}});
  }
  return report::dump({{"version", 1},
                       {"exercise", verdict.exercise},
                       {"file", verdict.file},
                       {"passed", verdict.passed()},
                       {"reason", verdict.reason},
                       {"case", verdict.failing_case},
                       {"summary", summary(verdict)},
                       {"compiler_output", verdict.compiler_output},
                       {"output", verdict.output},
                       {"findings", findings},
                       {"budget", budget}});
}

}  // namespace warpwise::practice
