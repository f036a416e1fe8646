#include "report/json_values.hpp"

#include <cmath>

#include "report/names.hpp"

namespace warpwise::report {

std::string dump(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json finding_json(const Finding& finding) {
  Json locations = Json::array();
  for (const Location& at : finding.locations) {
    if (at.line > 0)
      locations.push_back({{"file", at.file}, {"line", at.line}, {"label", at.label}});
  }
  return {{"kind", finding.kind},
          {"severity", name(finding.severity)},
          {"count", finding.count},
          {"message", finding.message},
          {"locations", locations},
          {"help", finding.help},
          {"learn_more", finding.learn_more}};
}

Json request_json(const TracedRequest& request) {
  return {{"file", request.file},
          {"line", request.line},
          {"space", request.space},
          {"operation", request.operation},
          {"memory", request.memory},
          {"launch", request.launch},
          {"block", request.block},
          {"warp", request.warp},
          {"cost", request.cost},
          {"ideal", request.ideal},
          {"bytes_per_lane", request.bytes_per_lane},
          {"lanes_together", request.lanes_together},
          {"memory_start", request.memory_start},
          {"lanes", request.lanes},
          {"addresses", request.addresses}};
}

Json timeline_json(const Timeline& timeline) {
  // A nanosecond is finer than any estimate.
  const auto rounded = [](double ms) { return std::round(ms * 1e6) / 1e6; };
  Json spans = Json::array();
  for (const Span& span : timeline.spans) {
    Json row{{"kind", span.kind},
             {"name", span.name},
             {"start_ms", rounded(span.start_ms)},
             {"end_ms", rounded(span.end_ms)}};
    if (!span.is_on_host())
      row.update({{"stream", span.stream}, {"alone_ms", rounded(span.alone_ms)}});
    if (!span.bound.empty()) row["bound"] = span.bound;
    if (span.bytes != 0) row["bytes"] = span.bytes;
    if (span.graph_launch != 0) row["graph_launch"] = span.graph_launch;
    spans.push_back(std::move(row));
  }
  return {{"estimated", true}, {"cut_short", timeline.cut_short}, {"spans", std::move(spans)}};
}

}  // namespace warpwise::report
