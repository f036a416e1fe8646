#include "practice/progress.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "report/json_values.hpp"

namespace warpwise::practice {
namespace {

using report::Json;

constexpr int kProgressVersion = 1;

// The library would stop at a zero byte, and drop the first of two fields of one name.
Json parse_whole(std::string_view text) {
  constexpr int kDeepest = 64;  // copying and writing JSON both recurse
  std::vector<std::set<std::string>> names(kDeepest + 2);
  const auto inspect = [&](int depth, Json::parse_event_t event, const Json& value) {
    if (depth > kDeepest) throw DamagedProgress("it is nested more than {} deep", kDeepest);
    if (event == Json::parse_event_t::object_start) names[depth + 1].clear();
    if (event == Json::parse_event_t::key &&
        !names[depth].insert(value.get<std::string>()).second) {
      throw DamagedProgress("it has {} twice", value.dump());
    }
    return true;
  };
  Json file = Json::parse(text, inspect, false);
  if (file.is_discarded() || text.find('\0') != std::string_view::npos) {
    throw DamagedProgress("{}", text.empty() ? "it is empty" : "it is not JSON in UTF-8");
  }
  return file;
}

Json parse_versioned(std::string_view text) {
  Json file = parse_whole(text);
  const Json version = file.is_object() ? file.value("version", Json()) : Json();
  if (version.is_number() && version > kProgressVersion) {
    throw NewerProgress("it has version {}, and this Warpwise knows only version {}",
                        version.dump(), kProgressVersion);
  }
  if (version != kProgressVersion) throw DamagedProgress("its \"version\" is not a number from 1");
  return file;
}

// The field, or `usual` if there is none. It must be of the same type as `usual`.
Json field_of(const Json& object, const std::string& name, const Json& usual, const char* type) {
  Json value = object.value(name, usual);
  if (value.type() != usual.type()) throw DamagedProgress("its \"{}\" is not {}", name, type);
  return value;
}

Progress progress_in(const Json& file) {
  Progress progress{.current = field_of(file, "current", "", "text")};
  const Json exercises = field_of(file, "exercises", Json::object(), "an object");
  for (const auto& [name, entry] : exercises.items()) {
    if (!entry.is_object()) throw DamagedProgress("its \"{}\" is not an object", name);
    progress.exercises[name] = {.solved = field_of(entry, "solved", false, "true or false"),
                                .hints = field_of(entry, "hints", 0U, "a whole number")};
  }
  return progress;
}

}  // namespace

Standing Progress::of(const std::string& exercise) const {
  const auto found = exercises.find(exercise);
  return found == exercises.end() ? Standing{} : found->second;
}

void Progress::add(const Progress& more) {
  if (!more.current.empty()) current = more.current;
  for (const auto& [name, added] : more.exercises) {
    Standing& standing = exercises[name];
    standing = {standing.solved || added.solved, std::max(standing.hints, added.hints)};
  }
}

Progress parse_progress(std::string_view text) { return progress_in(parse_versioned(text)); }

std::string add_to_progress(std::string_view text, const Progress& more) {
  Json file = parse_versioned(text);
  Progress progress = progress_in(file);
  progress.add(more);
  if (!progress.current.empty()) file["current"] = progress.current;
  for (const auto& [name, standing] : progress.exercises) {
    if (standing.solved) file["exercises"][name]["solved"] = true;
    if (standing.hints > 0) file["exercises"][name]["hints"] = standing.hints;
  }
  return file.dump(2) + '\n';
}

}  // namespace warpwise::practice
