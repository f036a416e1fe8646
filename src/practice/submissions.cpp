#include "practice/submissions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "common/csv_field.hpp"
#include "report/text.hpp"

namespace warpwise::practice {
namespace {

// Such as .git, and what macOS adds to an archive.
bool is_clutter(const fs::path& path) {
  return path.filename().string().starts_with('.') || path.filename() == "__MACOSX";
}

bool is_cuda_file(const fs::path& path) { return path.extension() == ".cu"; }

// "sum.cu" and "07-sum.cu" are named for sum, and "prefix-sum.cu" is not.
bool is_named_for(const fs::path& file, const std::string& exercise) {
  const std::string stem = file.stem();
  return stem.ends_with(exercise) &&
         stem.find_first_not_of("0123456789-_ ") >= stem.size() - exercise.size();
}

Submission submission_in(const fs::path& folder, const std::string& exercise) {
  std::vector<fs::path> files;
  std::error_code error;
  for (fs::recursive_directory_iterator next(folder, error), end; !error && next != end;
       next.increment(error)) {
    if (is_clutter(*next)) {
      next.disable_recursion_pending();
    } else if (is_cuda_file(*next)) {
      files.push_back(*next);
    }
  }
  const auto is_other = [&](const fs::path& file) { return !is_named_for(file, exercise); };
  if (!std::ranges::all_of(files, is_other)) std::erase_if(files, is_other);

  Submission submission{folder.filename(), folder};
  if (error) {
    submission.trouble = fmt::format("cannot read {}: {}", folder.string(), error.message());
  } else if (files.empty()) {
    submission.trouble = fmt::format("{} holds no .cu file", folder.string());
  } else if (files.size() > 1) {
    submission.trouble =
        fmt::format("{} holds several .cu files, and exactly one must be called {}.cu",
                    folder.string(), exercise);
  } else {
    submission.file = files.front();
  }
  return submission;
}

// XML 1.0 has no way to write control characters, nor U+FFFE and U+FFFF.
std::string xml_escaped(std::string_view printable_text) {
  std::string text;
  for (const char c : printable_text) {
    text += c == '&'   ? "&amp;"
            : c == '<' ? "&lt;"
            : c == '>' ? "&gt;"
            : c == '"' ? "&quot;"
                       : std::string(1, c);
    if (text.ends_with("\xEF\xBF\xBE") || text.ends_with("\xEF\xBF\xBF")) text.back() = '\xBD';
  }
  return text;
}

std::string xml_attribute(std::string_view text) { return xml_escaped(report::printable(text)); }

}  // namespace

std::vector<Submission> find_submissions(const fs::path& folder, const std::string& exercise) {
  std::vector<Submission> submissions;
  for (const fs::path& entry : std::set<fs::path>(fs::directory_iterator(folder), {})) {
    std::error_code unreachable;
    if (is_clutter(entry)) continue;
    if (fs::is_directory(entry, unreachable)) {
      submissions.push_back(submission_in(entry, exercise));
    } else if (is_cuda_file(entry)) {
      submissions.push_back({entry.filename(), entry});
    }
  }
  return submissions;
}

std::string results_csv(const std::vector<Graded>& results) {
  std::string csv = "submission,file,exercise,passed,reason,case,summary\n";
  for (const Graded& result : results) {
    const Verdict& verdict = result.verdict;
    for (const std::string& text :
         {result.name, verdict.file, verdict.exercise, std::string(verdict.passed() ? "1" : "0"),
          verdict.reason, verdict.failing_case, summary(verdict)}) {
      csv += ladder::csv_field(report::printable(text)) + ',';
    }
    csv.back() = '\n';
  }
  return csv;
}

std::string results_junit(const std::string& exercise, const std::vector<Graded>& results) {
  const auto count_of = [&](std::string_view reason) {
    return std::ranges::count_if(
        results, [&](const Graded& result) { return result.verdict.reason == reason; });
  };
  const auto errors = count_of(kNotGraded);
  const auto failures = std::ssize(results) - count_of("") - errors;
  const std::string suite = xml_attribute(exercise);
  std::string xml = fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="{1}" failures="{2}" errors="{3}">
  <testsuite name="{0}" tests="{1}" failures="{2}" errors="{3}" skipped="0">
)",
                                suite, results.size(), failures, errors);
  for (const Graded& result : results) {
    xml += fmt::format(R"(    <testcase classname="{}" name="{}" file="{}")", suite,
                       xml_attribute(result.name), xml_attribute(result.verdict.file));
    if (result.verdict.passed()) {
      xml += "/>\n";
      continue;
    }
    xml += fmt::format(">\n      <{0} type=\"{1}\" message=\"{2}\">{3}</{0}>\n    </testcase>\n",
                       result.verdict.reason == kNotGraded ? "error" : "failure",
                       xml_attribute(result.verdict.reason), xml_attribute(summary(result.verdict)),
                       xml_escaped(report::printable_lines(result.details)));
  }
  return xml + "  </testsuite>\n</testsuites>\n";
}

}  // namespace warpwise::practice
