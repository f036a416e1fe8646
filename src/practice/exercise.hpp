// An exercise, as read from its folder. docs/exercises.md gives the format.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "practice/plan.hpp"

namespace warpwise::practice {

namespace fs = std::filesystem;

struct Limit {
  std::string measure;
  bool is_minimum = false;
  std::uint64_t amount = 0;
  std::string help;
};

struct Exercise {
  std::string name;
  fs::path folder;
  std::string kind;
  std::string lesson;  // a route of the course
  int order = 0;

  // Markdown, but for the title.
  std::string title;
  std::string statement;
  std::vector<std::string> hints;
  std::string explanation;

  std::vector<Sizes> cases;   // smallest first
  std::vector<Limit> budget;  // for the last case
  std::string starter_fails_with;
  std::vector<std::string> allowed_warnings;
  std::map<std::string, std::string> help;  // by reason, in place of the usual advice
  std::uint64_t host_bytes = 16;
  std::uint64_t work_limit = 8'000'000;
  bool serial = false;

  [[nodiscard]] fs::path starter() const { return folder / "starter.cu"; }
  [[nodiscard]] fs::path solution() const { return folder / "solution.cu"; }
  [[nodiscard]] fs::path check() const { return folder / "check.cpp"; }
};

// These throw an Error that names the file and what is wrong with it.
Exercise load_exercise(const fs::path& folder);
std::vector<Exercise> catalog();  // Warpwise's own, in order

// A bare name means Warpwise's own exercise, if there is one; otherwise a folder.
Exercise find_exercise(const std::string& name_or_folder);

std::string describe(const Limit& limit);  // "at most 1,400 sectors of global memory"
std::string describe(const Sizes& sizes);  // "width = 5, height = 3"

// "For n = 5003: at most ...". Empty if there is no budget.
std::string budget_text(const Exercise& exercise);

}  // namespace warpwise::practice
