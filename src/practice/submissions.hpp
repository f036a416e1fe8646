// A class's folder of submissions, and the files that its verdicts go to.
#pragma once

#include <string>
#include <vector>

#include "practice/verdict.hpp"

namespace warpwise::practice {

struct Submission {
  std::string name;  // of its file or folder
  fs::path file;
  std::string trouble;  // why there is no file to grade, or nothing
};

// Each .cu file in the folder is one, and so is each folder in it. In order of their names.
std::vector<Submission> find_submissions(const fs::path& folder, const std::string& exercise);

// The reason for a submission whose grading broke down through no fault that is known to be its
// own.
inline constexpr const char* kNotGraded = "not-graded";

struct Graded {
  std::string name;
  Verdict verdict;
  std::string details;  // the verdict as plain text
};

std::string results_csv(const std::vector<Graded>& results);
std::string results_junit(const std::string& exercise, const std::vector<Graded>& results);

}  // namespace warpwise::practice
