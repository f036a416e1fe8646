#include "report/readings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <stdexcept>

#include "report/ladder.hpp"
#include "report/names.hpp"
#include "report/text.hpp"

namespace warpwise::report {
namespace {

constexpr std::size_t kSeriesInATable = 5;  // more would not fit a terminal's width

std::vector<Row> split_csv(std::string_view csv) {
  std::vector<Row> rows;
  Row row(1);
  bool quoted = false;
  for (std::size_t i = 0; i < csv.size(); ++i) {
    if (csv[i] == '"') {
      if (!quoted && i > 0 && csv[i - 1] == '"') row.back() += '"';
      quoted = !quoted;
    } else if (quoted || (csv[i] != ',' && csv[i] != '\r' && csv[i] != '\n')) {
      row.back() += csv[i];
    } else if (csv[i] == ',') {
      row.emplace_back();
    } else if (csv[i] == '\n') {
      rows.push_back(row);
      row = Row(1);
    }
  }
  if (row != Row(1)) rows.push_back(row);
  return rows;
}

std::string three_digits(double value) {
  if (value >= 99.95) return with_commas(std::llround(value));
  return fmt::format("{:.3g}", value);
}

std::string x_label(const Reading& reading) {
  if (reading.x_unit != "bytes") return reading.x;
  double size = std::strtod(reading.x.c_str(), nullptr);
  const char* unit = "B";
  for (const char* larger : {"KiB", "MiB", "GiB"}) {
    if (size < 1024) break;
    size /= 1024;
    unit = larger;
  }
  return fmt::format("{:.4g} {}", size, unit);
}

Row distinct_values(const std::vector<Reading>& readings, std::string Reading::*field) {
  Row values;
  for (const Reading& reading : readings) {
    if (std::ranges::count(values, reading.*field) == 0) values.push_back(reading.*field);
  }
  return values;
}

std::string indented_table(const std::vector<Row>& rows, std::string alignment) {
  alignment.resize(rows.front().size(), '>');
  return fmt::format("  {}\n", fmt::join(align_columns(rows, alignment), "\n  "));
}

std::string cases_table(const std::vector<Reading>& readings) {
  std::vector<Row> rows{{"", "median", "p10", "p90"}};
  for (const Reading& reading : readings) {
    rows.push_back({reading.series, three_digits(reading.median), three_digits(reading.p10),
                    three_digits(reading.p90)});
  }
  return indented_table(rows, "<");
}

std::string curves_table(const std::vector<Reading>& readings, const Row& series) {
  const Reading& first = readings.front();
  std::vector<Row> rows{series};
  rows[0].insert(rows[0].begin(), first.x_unit == "bytes" || first.x_unit.empty()
                                      ? first.parameter
                                      : fmt::format("{} ({})", first.parameter, first.x_unit));
  for (const std::string& x : distinct_values(readings, &Reading::x)) {
    Row row(series.size() + 1, "-");
    for (const Reading& reading : readings) {
      const auto column = std::ranges::find(series, reading.series);
      if (reading.x != x || column == series.end()) continue;
      row[0] = x_label(reading);
      row[1 + (column - series.begin())] = three_digits(reading.median);
    }
    if (row[0] != "-") rows.push_back(row);
  }
  return indented_table(rows, ">");
}

Counter counter_named(const std::string& wanted) {
  for (std::size_t i = 0; i < kCounterCount; ++i) {
    if (name(static_cast<Counter>(i)) == wanted) return static_cast<Counter>(i);
  }
  throw std::runtime_error(fmt::format("there is no counter '{}'", wanted));
}

}  // namespace

std::vector<Reading> parse_readings(std::string_view csv, const std::string& origin) {
  const std::vector<Row> rows = split_csv(csv);
  if (rows.size() < 2) throw std::runtime_error(origin + " has no readings");
  std::vector<Reading> readings;
  for (std::size_t line = 1; line < rows.size(); ++line) {
    const auto fault = [&](const char* column) {
      return std::runtime_error(fmt::format("line {} of {} has no {}", line + 1, origin, column));
    };
    const auto text = [&](const char* column) {
      const std::size_t place = std::ranges::find(rows[0], column) - rows[0].begin();
      if (place >= std::min(rows[0].size(), rows[line].size())) throw fault(column);
      return printable(rows[line][place]);
    };
    const auto number = [&](const char* column) {
      const std::string digits = text(column);
      char* end = nullptr;
      const double value = std::strtod(digits.c_str(), &end);
      if (digits.empty() || *end != '\0') throw fault(column);
      return value;
    };
    readings.push_back(
        {text("quantity"), text("series"), text("parameter"), text("x"), text("x_unit"),
         text("unit"), number("median"), number("p10"), number("p90"),
         fmt::format("{}, driver {}, CUDA {}", text("gpu"), text("driver"), text("cuda"))});
  }
  return readings;
}

std::string readings_tables(const std::vector<Reading>& readings) {
  std::string text;
  for (const std::string& quantity : distinct_values(readings, &Reading::quantity)) {
    std::vector<Reading> chosen = readings;
    std::erase_if(chosen, [&](const Reading& reading) { return reading.quantity != quantity; });
    text += fmt::format("\n{} ({})\n", quantity, chosen.front().unit);
    if (chosen.front().parameter.empty()) {
      text += cases_table(chosen);
      continue;
    }
    const Row series = distinct_values(chosen, &Reading::series);
    const std::size_t tables = (series.size() - 1) / kSeriesInATable + 1;
    const auto start = [&](std::size_t table) {
      return series.begin() + static_cast<std::ptrdiff_t>(series.size() * table / tables);
    };
    for (std::size_t table = 0; table < tables; ++table) {
      text += (table > 0 ? "\n" : "") + curves_table(chosen, {start(table), start(table + 1)});
    }
  }
  return text;
}

bool is_measured_kernel(const std::string& kernel) {
  return !is_set_up_kernel(kernel) && kernel.find("check_") == std::string::npos;
}

void ReadingCounts::add(const Launch& launch) {
  if (launch.kernel.ends_with("end_of_reading")) {
    finished_.push_back(current_);
    current_ = {};
  } else if (is_measured_kernel(launch.kernel)) {
    current_ += launch.counters;
  }
}

std::string ReadingCounts::table(const std::vector<Reading>& readings,
                                 const std::vector<std::string>& counter_names) const {
  if (readings.size() != finished_.size()) {
    throw std::runtime_error(fmt::format("the run marked {} readings and printed {}",
                                         finished_.size(), readings.size()));
  }
  std::string text;
  for (const std::string& quantity : distinct_values(readings, &Reading::quantity)) {
    std::vector<Row> rows{{"", ""}};
    rows[0].insert(rows[0].end(), counter_names.begin(), counter_names.end());
    for (std::size_t i = 0; i < readings.size(); ++i) {
      if (readings[i].quantity != quantity || finished_[i] == Counters{}) continue;
      rows[0][1] = readings[i].parameter;
      Row& row = rows.emplace_back(Row{readings[i].series, x_label(readings[i])});
      for (const std::string& counter : counter_names) {
        row.push_back(with_commas(finished_[i][counter_named(counter)]));
      }
    }
    if (rows.size() > 1)
      text += fmt::format("\nbehind {}\n{}", quantity, indented_table(rows, "<"));
  }
  return text;
}

}  // namespace warpwise::report
