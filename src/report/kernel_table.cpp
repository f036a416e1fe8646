#include "report/kernel_table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "report/advice.hpp"
#include "report/summary.hpp"
#include "report/text.hpp"

namespace warpwise::report {
namespace {

constexpr std::size_t kMostLines = 12;
constexpr std::size_t kNarrowestSource = 32;

std::string heading(const Kernel& kernel, const Style& style) {
  return fmt::format("kernel {}: {}\n",
                     style.paint(Tone::kBold, shorten(printable(kernel.total.kernel), 72)),
                     launches_text(kernel));
}

std::string cost_text(const Access& access) {
  const auto per_request = [&](double amount, std::string_view noun) {
    const std::string number = one_decimal(amount / access.requests);
    return fmt::format("{} {}{}", number, noun, number == "1" ? "" : "s");
  };
  if (!access.shared) {
    return fmt::format("{}, ideal {}", per_request(access.cost, "sector"),
                       one_decimal(access.ideal / access.requests));
  }
  if (access.excess() == 0) return "no bank conflict";
  if (access.excess() < 0.05 * access.requests) return "rare bank conflicts";
  return per_request(access.excess(), "bank conflict");
}

struct TableRow {
  std::string access;
  std::string requests;
  std::string cost;
  bool poor = false;
};

struct TableLine {
  const LineCounters* line;
  std::vector<TableRow> rows;
  double cost = 0;

  auto importance() const {
    const auto poor = [](const TableRow& row) { return row.poor; };
    return std::pair(std::any_of(rows.begin(), rows.end(), poor), cost);
  }
};

TableLine describe_line(const LineCounters& line, const Kernel& kernel) {
  TableLine result{&line};
  for (const Access& access : accesses(line.counters)) {
    result.rows.push_back(
        {fmt::format("{} {}", access.shared ? "shared" : "global", access.operation),
         with_commas(static_cast<std::uint64_t>(access.requests)), cost_text(access),
         is_poor(access, kernel)});
    result.cost += access.cost;
  }
  if (const std::uint64_t atomics = line.counters[Counter::kAtomics]; atomics > 0) {
    result.rows.push_back({"atomic", "", with_commas(atomics) + " in all"});
    result.cost += static_cast<double>(atomics);
  }
  if (has_idle_lanes(line, kernel)) {
    if (result.rows.empty()) result.rows.emplace_back();
    result.rows.front().poor = true;
  }
  return result;
}

// Keeps the poor lines, then the costliest, in source order.
void keep_most_important(std::vector<TableLine>& lines) {
  std::stable_sort(lines.begin(), lines.end(), [](const TableLine& a, const TableLine& b) {
    return a.importance() > b.importance();
  });
  lines.resize(std::min(lines.size(), kMostLines));
  std::sort(lines.begin(), lines.end(),
            [](const TableLine& a, const TableLine& b) { return a.line < b.line; });
}

std::string without_margins(const std::string& text) {
  const std::size_t start = text.find_first_not_of(' ');
  if (start == std::string::npos) return "";
  return text.substr(start, text.find_last_not_of(' ') + 1 - start);
}

std::string draw(const std::vector<TableLine>& lines, const Style& style) {
  struct Remainder {
    const LineCounters* line;
    bool first_of_line;
    bool poor;
  };
  std::vector<Row> cells{{"line", "access", "requests", "per request", "lanes"}};
  std::vector<Remainder> remainders;
  for (const auto& [line, rows, cost] : lines) {
    for (const TableRow& row : rows) {
      const bool first = &row == &rows.front();
      cells.push_back({first ? std::to_string(line->line) : "", row.access, row.requests, row.cost,
                       first ? one_decimal(active_lanes(line->counters)) : ""});
      remainders.push_back({line, first, row.poor});
    }
  }
  const std::vector<std::string> aligned = align_columns(cells, "><><>");
  const std::size_t used = aligned.front().size() + 4;
  const std::size_t number_width = aligned.front().find("access") - 2;
  const bool source_fits_beside = used + kNarrowestSource <= style.width;

  std::string text;
  const auto add_row = [&](std::string row, bool poor) {
    row = shorten(row, std::max(style.width, used));
    row.erase(row.find_last_not_of(' ') + 1);
    text += (poor ? style.paint(Tone::kYellow, row) : row) + '\n';
  };
  const std::string* file = nullptr;
  for (std::size_t i = 0; i < remainders.size(); ++i) {
    const auto& [line, first_of_line, poor] = remainders[i];
    if (file == nullptr || *file != line->file) {
      file = &line->file;
      text += style.paint(Tone::kFaint, fmt::format("  {}  {}", aligned[0], printable(*file)));
      text += '\n';
    }
    std::string counts = aligned[i + 1];
    std::string source =
        first_of_line ? without_margins(printable(style.source_line(*file, line->line))) : "";
    if (!source_fits_beside && !source.empty()) {
      add_row(fmt::format("  {:>{}}  {}", line->line, number_width, source), false);
      counts.replace(0, number_width, number_width, ' ');
      source.clear();
    }
    add_row(fmt::format("{} {}  {}", poor ? '!' : ' ', counts, source), poor);
  }
  return text;
}

}  // namespace

std::string kernel_table(const Kernel& kernel, const Style& style) {
  std::vector<TableLine> lines;
  for (const LineCounters& line : kernel.total.lines) {
    TableLine described = describe_line(line, kernel);
    if (is_users_line(line) && !described.rows.empty()) lines.push_back(std::move(described));
  }
  const std::size_t candidates = lines.size();
  keep_most_important(lines);

  std::string text = heading(kernel, style);
  // Under --fast nothing is counted, and the estimate is too rough to name a bound. Nor does a
  // kernel that only says hello need one.
  const bool counted_work =
      kernel.total.counters != Counters{} && bound_of(kernel.total.estimate) != Bound::kLaunch;
  if (counted_work || !lines.empty()) {
    text += fmt::format("  estimate for an H100: {}\n", estimate_text(kernel));
  }
  text += draw(lines, style);
  if (lines.size() < candidates) {
    text += fmt::format("  and {}; --json lists them all\n",
                        counted(candidates - lines.size(), "more line"));
  }
  return text;
}

}  // namespace warpwise::report
