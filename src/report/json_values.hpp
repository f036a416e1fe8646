// What the report's JSON and its page write in the same way.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "report/report.hpp"

namespace warpwise::report {

using Json = nlohmann::ordered_json;

// File names and messages may hold any bytes, and JSON only UTF-8.
std::string dump(const Json& value);

Json finding_json(const Finding& finding);
Json request_json(const TracedRequest& request);
Json timeline_json(const Timeline& timeline);

}  // namespace warpwise::report
