#include "report/json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <iterator>

#include "report/json_values.hpp"
#include "report/names.hpp"

namespace warpwise::report {
namespace {

// Launches are formatted directly: a tree for each would take most of a run of 100,000 launches.
void append_counters(std::string& text, const Counters& counters) {
  text += R"("counters":{)";
  for (std::size_t i = 0; i < kCounterCount; ++i) {
    if (counters.values[i] == 0) continue;
    text += text.back() == '{' ? "\"" : ",\"";
    text += name(static_cast<Counter>(i));
    text += "\":";
    text += fmt::format_int(counters.values[i]).c_str();
  }
  text += '}';
}

}  // namespace

JsonWriter::JsonWriter(std::ostream& out) : out_(out) { out_ << R"({"version":1,"launches":[)"; }

void JsonWriter::add(const Launch& launch) {
  std::string text =
      fmt::format(R"({}{{"kernel":{},"grid":[{}],"block":[{}],"estimated_ms":{},)", separator_,
                  dump(launch.kernel), fmt::join(launch.grid, ","), fmt::join(launch.block, ","),
                  std::isfinite(launch.estimated_ms) ? launch.estimated_ms : 0);
  append_counters(text, launch.counters);
  text += R"(,"lines":[)";
  for (const LineCounters& line : launch.lines) {
    fmt::format_to(std::back_inserter(text), R"({}{{"file":{},"line":{},)",
                   text.back() == '[' ? "" : ",", dump(line.file), line.line);
    append_counters(text, line.counters);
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
