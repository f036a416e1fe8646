#include "report/json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <iterator>
#include <type_traits>

#include "report/json_values.hpp"
#include "report/names.hpp"

namespace warpwise::report {
namespace {

// Launches are formatted directly: a tree for each would take most of a run of 100,000 launches.
// Zeros are left out.
template <typename Key, typename Number, std::size_t kCount>
void append_numbers(std::string& text, std::string_view field,
                    const NumbersBy<Key, Number, kCount>& numbers) {
  text += '"';
  text += field;
  text += R"(":{)";
  for (std::size_t i = 0; i < kCount; ++i) {
    const Number number = numbers.values[i];
    if (number == 0 || !std::isfinite(number)) continue;
    text += text.back() == '{' ? "\"" : ",\"";
    text += name(static_cast<Key>(i));
    text += "\":";
    if constexpr (std::is_integral_v<Number>) {
      text += fmt::format_int(number).c_str();
    } else {
      fmt::format_to(std::back_inserter(text), "{:.4g}", number);
    }
  }
  text += '}';
}

void append_estimate(std::string& text, const Estimate& estimate) {
  text += R"("estimate":{"bound":")";
  text += name(bound_of(estimate));
  text += "\",";
  append_numbers(text, "bounds_ms", estimate.bounds_ms);
  text += ',';
  append_numbers(text, "demands", estimate.demands);
  text += "},";
}

}  // namespace

JsonWriter::JsonWriter(std::ostream& out) : out_(out) { out_ << R"({"version":1,"launches":[)"; }

void JsonWriter::add(const Launch& launch) {
  std::string text =
      fmt::format(R"({}{{"kernel":{},"grid":[{}],"block":[{}],"estimated_ms":{},)", separator_,
                  dump(launch.kernel), fmt::join(launch.grid, ","), fmt::join(launch.block, ","),
                  std::isfinite(launch.estimated_ms) ? launch.estimated_ms : 0);
  append_estimate(text, launch.estimate);
  append_numbers(text, "counters", launch.counters);
  text += R"(,"lines":[)";
  for (const LineCounters& line : launch.lines) {
    fmt::format_to(std::back_inserter(text), R"({}{{"file":{},"line":{},)",
                   text.back() == '[' ? "" : ",", dump(line.file), line.line);
    append_numbers(text, "counters", line.counters);
    text += '}';
  }
  out_ << text << "]}";
  separator_ = ",\n";
}

void JsonWriter::finish(const Report& report) {
  Json findings = Json::array();
  for (const Finding& finding : report.findings) findings.push_back(finding_json(finding));
  for (const Kernel& kernel : report.kernels) {
    for (const Finding& note : kernel.notes) {
      findings.push_back(finding_json(note));
      findings.back()["kernel"] = kernel.total.kernel;
    }
  }
  const Json rest{{"findings", findings},
                  {"device", report.device},
                  {"outcome", name(report.outcome)},
                  {"exit_status", report.exit_status},
                  {"compiler_output", report.compiler_output},
                  {"timeline", timeline_json(report.timeline)}};
  out_ << "\n]";
  for (const auto& field : rest.items()) {
    out_ << ",\n" << dump(field.key()) << ':' << dump(field.value());
  }
  out_ << "}\n";
}

std::string trace_json(const Report& report) {
  std::string text = R"({"version":1,"requests":[)";
  for (const Kernel& kernel : report.kernels) {
    for (const TracedRequest& request : kernel.total.trace.requests) {
      Json row{{"kernel", kernel.total.kernel}};
      row.update(request_json(request));
      text += (text.back() == '[' ? "\n" : ",\n") + dump(row);
    }
  }
  return text + "\n]}\n";
}

}  // namespace warpwise::report
