#include "serve/job.hpp"

#include <algorithm>
#include <cctype>
#include <nlohmann/json.hpp>

#include "toolchain/error.hpp"
#include "toolchain/installation.hpp"

namespace warpwise::serve {
namespace {

template <typename Value>
void read_field(const nlohmann::json& fields, const char* name, const char* kind, Value& value) {
  try {
    if (fields.contains(name)) fields.at(name).get_to(value);
  } catch (const nlohmann::json::type_error&) {
    throw toolchain::Error("\"{}\" must be {}.", name, kind);
  }
}

// It becomes a file's name and an argument of nvcc.
bool is_plain_name(const std::string& name) {
  constexpr std::size_t kLongestName = 64;
  const auto is_plain = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
  return !name.empty() && name.size() <= kLongestName &&
         std::all_of(name.begin(), name.end(), is_plain);
}

}  // namespace

Job parse_job(const std::string& json) {
  const nlohmann::json fields = nlohmann::json::parse(json, nullptr, false);
  if (!fields.is_object() || !fields.contains("source")) {
    throw toolchain::Error("The request must be a JSON object with a \"source\".");
  }
  Job job{.name = "program"};
  read_field(fields, "name", "text", job.name);
  read_field(fields, "source", "text", job.source);
  read_field(fields, "input", "text", job.input);
  read_field(fields, "arguments", "a list of texts", job.arguments);
  read_field(fields, "flags", "a list of texts", job.flags);
  read_field(fields, "debug", "true or false", job.debug);
  read_field(fields, "gpu", "true or false", job.gpu);
  read_field(fields, "exercise", "text", job.exercise);
  if (fields.contains("exercise")) exercise_named(job.exercise);
  if (fields.contains("seed")) {
    if (!fields.at("seed").is_number_unsigned()) {
      throw toolchain::Error("The seed must be a whole number, 0 or more.");
    }
    job.seed = fields.at("seed").get<std::uint64_t>();
  }
  if (!is_plain_name(job.name)) {
    throw toolchain::Error("\"name\" must be 1 to 64 letters, digits and underscores.");
  }
  return job;
}

practice::Exercise exercise_named(const std::string& name) {
  const std::filesystem::path folder = toolchain::home_folder() / "exercises" / name;
  std::error_code ignored;
  if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos ||
      !std::filesystem::exists(folder / "exercise.json", ignored)) {
    throw toolchain::Error("There is no such exercise.");
  }
  return practice::find_exercise(folder);
}

std::string size_text(std::uint64_t bytes) {
  for (const auto& [shift, unit] : {std::pair{30, "GiB"}, {20, "MiB"}, {10, "KiB"}}) {
    if (bytes % (std::uint64_t{1} << shift) == 0) return fmt::format("{} {}", bytes >> shift, unit);
  }
  return fmt::format("{} bytes", bytes);
}

}  // namespace warpwise::serve
