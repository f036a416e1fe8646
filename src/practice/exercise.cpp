#include "practice/exercise.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>
#include <sstream>

#include "practice/measures.hpp"
#include "report/text.hpp"
#include "toolchain/error.hpp"
#include "toolchain/files.hpp"
#include "toolchain/installation.hpp"

namespace warpwise::practice {
namespace {

using toolchain::Error;
using Json = nlohmann::ordered_json;

constexpr const char* kDataFile = "exercise.json";
constexpr std::uintmax_t kLargestText = 1 << 20;
constexpr std::int64_t kLargestInt = std::numeric_limits<int>::max();
constexpr std::int64_t kLargestAmount = std::int64_t{1} << 53;

std::string read_text(const fs::path& file) {
  std::error_code missing;
  if (!fs::is_regular_file(file, missing)) throw Error("there is no such file");
  if (fs::file_size(file) > kLargestText) throw Error("it is larger than 1 MiB");
  std::string text = toolchain::read_file(file);
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    throw Error("it is saved as UTF-16; save it as UTF-8");
  }
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\r' && text[i + 1] != '\n') text[i] = '\n';
  }
  std::erase(text, '\r');
  return text;
}

std::int64_t whole_number(const Json& value, const std::string& key, std::int64_t least,
                          std::int64_t most) {
  if (!value.is_number_integer() || value.get<double>() < static_cast<double>(least) ||
      value.get<double>() > static_cast<double>(most)) {
    throw Error("\"{}\" must be a whole number from {} to {}", key, least, most);
  }
  return value.get<std::int64_t>();
}

std::string text_of(const Json& value, const std::string& key) {
  if (!value.is_string()) throw Error("\"{}\" must be text in quotes", key);
  return value.get<std::string>();
}

// It follows "help: ", where a sentence has no capital. A word such as CUDA keeps its own.
std::string help_text(const Json& value) {
  std::string text = text_of(value, "help");
  const bool is_plain_word =
      text.size() > 1 && (text[1] == ' ' || (text[1] >= 'a' && text[1] <= 'z'));
  if (is_plain_word && text[0] >= 'A' && text[0] <= 'Z') text[0] += 'a' - 'A';
  return text;
}

Json list_of(const Json& value, const std::string& key) {
  if (!value.is_array()) throw Error("\"{}\" must be a list in [ ]", key);
  return value;
}

auto fields_of(const Json& value, const char* what) {
  if (!value.is_object()) throw Error("{} must be an object in {{ }}", what);
  return value.items();
}

Sizes read_case(const Json& entry) {
  Sizes sizes;
  for (const auto& field : fields_of(entry, "each case")) {
    const std::string& name = field.key();
    const auto is_letter = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
    if (name.empty() || !std::ranges::all_of(name, is_letter)) {
      throw Error("the size \"{}\" needs a name of letters, digits and _", name);
    }
    sizes.emplace_back(name, whole_number(field.value(), name, -kLargestInt, kLargestInt));
  }
  return sizes;
}

Limit read_limit(const Json& entry) {
  Limit limit;
  for (const auto& field : fields_of(entry, "each entry of the budget")) {
    const std::string& key = field.key();
    if (key == "measure") {
      limit.measure = text_of(field.value(), key);
    } else if (key == "help") {
      limit.help = help_text(field.value());
    } else if (key == "at_most" || key == "at_least") {
      limit.is_minimum = key == "at_least";
      limit.amount = whole_number(field.value(), key, 0, kLargestAmount);
    } else {
      throw Error("an entry of the budget has the unknown key \"{}\"", key);
    }
  }
  if (entry.contains("at_most") == entry.contains("at_least")) {
    throw Error(R"(each entry of the budget needs either "at_most" or "at_least")");
  }
  if (!is_measure(limit.measure)) {
    throw Error("\"{}\" is no measure; choose ptx:PREFIX, a runtime call's name, or one of {}",
                limit.measure, fmt::join(measure_names(), ", "));
  }
  return limit;
}

void read_field(Exercise& exercise, const std::string& key, const Json& value) {
  if (key == "order") {
    exercise.order = static_cast<int>(whole_number(value, key, 0, kLargestInt));
  } else if (key == "kind") {
    exercise.kind = text_of(value, key);
  } else if (key == "lesson") {
    exercise.lesson = text_of(value, key);
  } else if (key == "starter_fails_with") {
    exercise.starter_fails_with = text_of(value, key);
  } else if (key == "cases") {
    for (const Json& entry : list_of(value, key)) exercise.cases.push_back(read_case(entry));
  } else if (key == "budget") {
    for (const Json& entry : list_of(value, key)) exercise.budget.push_back(read_limit(entry));
  } else if (key == "allowed_warnings") {
    for (const Json& kind : list_of(value, key))
      exercise.allowed_warnings.push_back(text_of(kind, key));
  } else if (key == "help") {
    for (const auto& field : fields_of(value, "\"help\""))
      exercise.help[field.key()] = help_text(field.value());
  } else if (key == "host_bytes") {
    exercise.host_bytes = whole_number(value, key, 0, kLargestAmount);
  } else if (key == "work_limit") {
    exercise.work_limit = whole_number(value, key, 1, kLargestAmount);
  } else if (key == "serial") {
    if (!value.is_boolean()) throw Error("\"serial\" must be true or false");
    exercise.serial = value.get<bool>();
  } else if (key != "version") {
    throw Error("the key \"{}\" is unknown", key);
  }
}

void read_data(Exercise& exercise, const std::string& text) {
  constexpr int kDeepest = 8;
  Json data;
  try {
    data = Json::parse(text, [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
      if (depth > kDeepest) throw Error("its lists and objects are nested too deeply");
      return true;
    });
  } catch (const Json::exception& error) {
    const std::string_view cause = error.what();
    throw Error("{}", report::shorten(cause.substr(cause.find("] ") + 2), 200));
  }
  const auto fields = fields_of(data, "the whole");
  if (data.value("version", Json()) != 1) {
    throw Error("this Warpwise reads only exercises with \"version\": 1");
  }
  for (const auto& field : fields) read_field(exercise, field.key(), field.value());
  if (exercise.cases.empty()) throw Error("\"cases\" must list at least one case");
}

std::string trimmed(std::string text) {
  text.erase(text.find_last_not_of(" \n") + 1);
  return text.erase(0, text.find_first_not_of('\n'));
}

void read_prose(Exercise& exercise, const std::string& text) {
  std::istringstream lines(trimmed(text));
  std::string line;
  if (!std::getline(lines, line) || !line.starts_with("# ")) {
    throw Error("it must start with a title, as in \"# Add two arrays\"");
  }
  exercise.title = trimmed(line.substr(2));
  std::string* section = &exercise.statement;
  while (std::getline(lines, line)) {
    if (line.starts_with("## Hint")) {
      section = &exercise.hints.emplace_back();
    } else if (line.starts_with("## Solution")) {
      section = &exercise.explanation;
    } else {
      *section += line + '\n';
    }
  }
  exercise.statement = trimmed(exercise.statement);
  exercise.explanation = trimmed(exercise.explanation);
  for (std::string& hint : exercise.hints) hint = trimmed(hint);
}

fs::path own_exercises() { return toolchain::home_folder() / "exercises"; }

bool holds_exercise(const fs::path& folder) {
  std::error_code unreachable;
  return fs::exists(folder / kDataFile, unreachable);
}

}  // namespace

Exercise load_exercise(const fs::path& folder) {
  const fs::path full = fs::weakly_canonical(fs::absolute(folder));
  Exercise exercise{.name = (full / "").parent_path().filename(), .folder = full};
  for (const auto& [name, read] :
       {std::pair{kDataFile, &read_data}, {"exercise.md", &read_prose}}) {
    try {
      read(exercise, read_text(folder / name));
    } catch (const Error& error) {
      throw Error("{}: {}", (folder / name).string(), error.what());
    }
  }
  return exercise;
}

std::vector<Exercise> catalog() {
  std::vector<Exercise> all;
  std::error_code missing;
  for (const fs::path& folder : fs::directory_iterator(own_exercises(), missing)) {
    if (holds_exercise(folder)) all.push_back(load_exercise(folder));
  }
  if (all.empty()) throw Error("there are no exercises in {}", own_exercises().string());
  std::ranges::sort(all, [](const Exercise& a, const Exercise& b) {
    return std::tie(a.order, a.name) < std::tie(b.order, b.name);
  });
  return all;
}

Exercise find_exercise(const std::string& name_or_folder) {
  const bool is_name = name_or_folder.find('/') == std::string::npos;
  if (is_name && holds_exercise(own_exercises() / name_or_folder)) {
    return load_exercise(own_exercises() / name_or_folder);
  }
  if (holds_exercise(name_or_folder)) return load_exercise(name_or_folder);
  if (!is_name) throw Error("{} is not a folder with an {}", name_or_folder, kDataFile);
  std::vector<std::string> names;
  for (const Exercise& exercise : catalog()) names.push_back(exercise.name);
  throw Error("there is no exercise called {}; name a folder with an {}, or one of {}",
              name_or_folder, kDataFile, fmt::join(names, ", "));
}

std::string describe(const Limit& limit) {
  return (limit.is_minimum ? "at least " : "at most ") + amount_text(limit.measure, limit.amount);
}

std::string describe(const Sizes& sizes) {
  std::string text;
  for (const auto& [name, value] : sizes) {
    text += fmt::format("{}{} = {}", text.empty() ? "" : ", ", name, value);
  }
  return text;
}

std::string budget_text(const Exercise& exercise) {
  std::string text;
  for (const Limit& limit : exercise.budget) text += (text.empty() ? "" : "; ") + describe(limit);
  if (text.empty()) return text;
  const std::string sizes = describe(exercise.cases.back());
  return fmt::format("For {}: {}.", sizes.empty() ? "one call" : sizes, text);
}

}  // namespace warpwise::practice
