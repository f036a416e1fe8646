#include "report/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "report/advice.hpp"
#include "report/kernel_table.hpp"
#include "report/names.hpp"
#include "report/summary.hpp"
#include "report/text.hpp"

namespace warpwise::report {
namespace {

constexpr std::size_t kMostKernels = 20;
constexpr std::size_t kMostFindings = 20;

std::string tag(const Finding& finding, const Style& style) {
  constexpr std::array kTones{Tone::kCyan, Tone::kYellow, Tone::kRed};
  return style.paint(kTones.at(static_cast<std::size_t>(finding.severity)),
                     fmt::format("{}[{}]", name(finding.severity), printable(finding.kind)));
}

std::string place_text(const Location& at) {
  if (at.line > 0) return fmt::format("{}:{}", printable(at.file), at.line);
  return "(no source line)";
}

std::string render_locations(const std::vector<Location>& locations, const Style& style) {
  std::size_t digits = 2;
  for (const Location& at : locations) digits = std::max(digits, std::to_string(at.line).size());
  std::string text;
  for (const Location& at : locations) {
    if (at.line <= 0 && at.label.empty()) continue;
    text += fmt::format("  {} {}{}{}\n", style.paint(Tone::kCyan, "-->"), place_text(at),
                        at.label.empty() ? "" : "   ", printable(at.label));
    const std::string source = at.line > 0 ? printable(style.source_line(at.file, at.line)) : "";
    if (source.empty()) continue;
    text +=
        fmt::format("  {} {}\n", style.paint(Tone::kCyan, fmt::format("{:>{}} |", at.line, digits)),
                    shorten(source, 2 * style.width));
  }
  return text;
}

std::string where_to_read(std::string_view route) {
  constexpr std::string_view kGlossary = "/glossary/";
  if (!route.starts_with(kGlossary)) return fmt::format("see {} in the course", route);
  route.remove_prefix(kGlossary.size());
  return fmt::format("warpwise define {}", route.substr(0, route.find('#')));
}

// "help: put a barrier there.  992 more like it.  warpwise define data-race"
std::string render_help(const Finding& finding, const Style& style) {
  constexpr std::size_t kIndent = std::string_view("  help: ").size();
  std::string advice = printable(finding.help);
  if (!advice.empty() && advice.find_last_of(".?") != advice.size() - 1) advice += '.';
  std::string text = wrap(advice, style.width, kIndent);
  const auto append_unbroken = [&](const std::string& phrase) {
    const std::size_t line_start = text.rfind('\n');
    const std::size_t column =
        line_start == std::string::npos ? kIndent + text.size() : text.size() - line_start - 1;
    const bool fits = column + 2 + phrase.size() <= style.width;
    if (!text.empty()) text += fits ? "  " : '\n' + std::string(kIndent, ' ');
    text += phrase;
  };
  if (finding.count > 1) append_unbroken(with_commas(finding.count - 1) + " more like it.");
  if (!finding.learn_more.empty()) append_unbroken(where_to_read(printable(finding.learn_more)));
  return text.empty() ? "" : fmt::format("  {} {}\n", style.paint(Tone::kGreen, "help:"), text);
}

// The table above already shows the source, and each piece of advice is given once a report.
std::string render_notes(const Kernel& kernel, std::set<std::string>& explained,
                         const Style& style) {
  constexpr std::size_t kMostOfAKind = 3;
  std::map<std::string, std::vector<const Finding*>> by_kind;
  for (const Finding& note : kernel.notes) by_kind[note.kind].push_back(&note);
  std::string text;
  for (auto& [kind, notes] : by_kind) {
    notes.resize(std::min(notes.size(), kMostOfAKind));
    for (const Finding* note : notes) {
      text += fmt::format("  {}: line {}: {}\n", tag(*note, style), note->locations.at(0).line,
                          note->message);
    }
    for (const Finding* note : notes) {
      if (explained.insert(note->help).second) text += render_help(*note, style);
    }
  }
  return text;
}

void add_kernels(std::vector<std::string>& sections, const Report& report, const Style& style) {
  std::set<std::string> explained;
  std::size_t shown = 0;
  bool last_was_heading_only = false;
  for (const Kernel& kernel : report.kernels) {
    if (shown >= kMostKernels && kernel.notes.empty()) continue;
    ++shown;
    const std::string text = kernel_table(kernel, style) + render_notes(kernel, explained, style);
    const bool heading_only = text.find('\n') + 1 == text.size();
    if (!(heading_only && last_was_heading_only)) sections.emplace_back();
    sections.back() += text;
    last_was_heading_only = heading_only;
  }
  if (shown < report.kernels.size()) {
    sections.push_back(fmt::format("and {}; --json lists them all\n",
                                   counted(report.kernels.size() - shown, "more kernel")));
  }
}

void add_remarks(std::vector<std::string>& sections, const Report& report, const Style& style) {
  std::string text;
  for (const std::string_view remark : remarks(report)) {
    text += style.paint(Tone::kFaint, wrap(remark, style.width, 0)) + '\n';
  }
  if (!text.empty()) sections.push_back(text);
}

void add_findings(std::vector<std::string>& sections, const Report& report, const Style& style) {
  std::vector<Finding> findings = report.findings;
  std::stable_sort(findings.begin(), findings.end(),
                   [](const Finding& a, const Finding& b) { return a.severity > b.severity; });
  for (std::size_t i = 0; i < std::min(findings.size(), kMostFindings); ++i) {
    sections.push_back(render_finding(findings[i], style));
  }
  if (findings.size() > kMostFindings) {
    sections.push_back(fmt::format("and {}; --json lists them all\n",
                                   counted(findings.size() - kMostFindings, "more finding")));
  }
}

}  // namespace

std::string render_finding(const Finding& finding, const Style& style) {
  std::string text = fmt::format("{}: {}\n", tag(finding, style),
                                 style.paint(Tone::kBold, printable(finding.message)));
  return text + render_locations(finding.locations, style) + render_help(finding, style);
}

std::string render_progress(const RunProgress& progress) {
  std::string text = fmt::format("{:.0f} s, {} done", std::floor(progress.seconds),
                                 counted(progress.finished_launches, "launch"));
  if (const std::optional<RunningLaunch>& launch = progress.running) {
    text += fmt::format("; {} of {} done in {}", with_commas(launch->finished_blocks),
                        counted(launch->blocks, "block"), shorten(printable(launch->kernel), 40));
  }
  return text;
}

std::string render_report(const Report& report, const Style& style) {
  std::vector<std::string> sections;
  add_kernels(sections, report, style);
  add_remarks(sections, report, style);
  add_findings(sections, report, style);

  // A report of a line or two stays in one piece; a longer one is set off from the program's
  // output.
  const bool brief = sections.empty() || (sections.size() == 1 && report.findings.empty() &&
                                          sections[0].find("\n ") == std::string::npos);
  const Verdict result = verdict(report);
  sections.push_back(
      fmt::format("{} {}\n", style.paint(Tone::kBold, "warpwise:"),
                  style.paint(result.passed ? Tone::kGreen : Tone::kRed, result.text)));
  std::string text;
  for (const std::string& section : sections) text += brief ? section : '\n' + section;
  return text;
}

}  // namespace warpwise::report
