#include <fmt/ranges.h>

#include <memory>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/number_option.hpp"
#include "cli/output_checks.hpp"
#include "practice/grading.hpp"
#include "practice/libraries.hpp"
#include "practice/proof.hpp"
#include "practice/submissions.hpp"
#include "report/collector.hpp"
#include "report/text.hpp"
#include "toolchain/error.hpp"

namespace warpwise::cli {
namespace {

struct GradeOptions {
  std::string exercise;
  std::string submissions;
  std::string json;
  std::string junit;
  std::string csv;
  std::optional<std::uint64_t> seed;
  bool costs = false;
  bool prove = false;
};

practice::Verdict grade_aloud(const practice::Grader& grader, const std::string& file) {
  StatusLine status;
  status.show(fmt::format("grading {} ...", file));
  return grader.grade(file);
}

std::string verdict_text(const practice::Verdict& verdict, bool for_console) {
  toolchain::SourceFiles files;
  report::Style style = console_style(files);
  if (!for_console) style = {.source_line = style.source_line};
  return practice::render_verdict(verdict, style);
}

void print_row(bool good, std::string_view mark, const std::string& name,
               const practice::Verdict& verdict) {
  print_message(fmt::format(
      "{} {}: {}\n", terminal_style().paint(good ? report::Tone::kGreen : report::Tone::kRed, mark),
      report::printable(name), practice::summary(verdict)));
}

int prove_exercise(const practice::Exercise& exercise, const GradeOptions& options) {
  const practice::Grader grader(exercise, {options.seed.value_or(0)});
  print_message(report::printable_lines(grader.check_warnings()));
  bool is_sound = true;
  for (const practice::Claim& claim : practice::claims_of(exercise)) {
    const practice::Verdict verdict = grade_aloud(grader, claim.file);
    const bool holds = practice::holds(claim, verdict);
    is_sound &= holds;
    print_row(holds, holds ? "ok " : "BAD", claim.file.lexically_relative(exercise.folder),
              verdict);
    if (options.costs) print_message(practice::render_usage(verdict.usage));
    if (holds) {
      if (verdict.reason != "compile-error")
        print_message(report::printable_lines(verdict.compiler_output));
      continue;
    }
    print_message(
        fmt::format("It should {}.\n{}\n",
                    claim.reason.empty() ? "pass" : "fail with " + report::printable(claim.reason),
                    verdict_text(verdict, true)));
  }
  return is_sound ? 0 : 1;
}

std::vector<practice::Graded> grade_file(const practice::Exercise& exercise,
                                         const GradeOptions& options) {
  const std::string& file = options.submissions;
  if (const std::string cause = practice::unreadable_because(file); !cause.empty()) {
    throw toolchain::Error("{}", cause);
  }
  const practice::Verdict verdict =
      grade_aloud(practice::Grader(exercise, {options.seed.value_or(0)}), file);
  if (options.costs) print_message(practice::render_usage(verdict.usage));
  print_message(verdict_text(verdict, true));
  return {{std::filesystem::path(file).filename(), verdict, verdict_text(verdict, false)}};
}

// Only an interruption or a broken toolkit keeps the others from their turn.
practice::Verdict grade_submission(const practice::Grader& grader, const std::string& exercise,
                                   const practice::Submission& submission) {
  const auto refusal = [&](const char* reason, const std::string& message) {
    return practice::Verdict{.exercise = exercise,
                             .file = submission.file,
                             .reason = reason,
                             .findings = {{.kind = reason, .message = message}}};
  };
  if (!submission.trouble.empty()) return refusal("unreadable", submission.trouble);
  try {
    return grade_aloud(grader, submission.file);
  } catch (const practice::CompileFailure&) {
    throw;
  } catch (const std::runtime_error& error) {
    if (toolchain::interruption() != 0) throw;
    return refusal(practice::kNotGraded, error.what());
  }
}

std::vector<practice::Graded> grade_folder(const practice::Exercise& exercise,
                                           const GradeOptions& options) {
  const auto submissions = practice::find_submissions(options.submissions, exercise.name);
  if (submissions.empty()) {
    throw toolchain::Error("{} holds no .cu file and no folder", options.submissions);
  }
  const practice::Grader grader(exercise, {options.seed.value_or(0)});
  std::vector<practice::Graded> results;
  std::size_t passed = 0;
  for (const practice::Submission& submission : submissions) {
    const practice::Verdict verdict = grade_submission(grader, exercise.name, submission);
    passed += verdict.passed() ? 1 : 0;
    print_row(verdict.passed(), verdict.passed() ? "pass" : "FAIL", submission.name, verdict);
    if (options.costs) print_message(practice::render_usage(verdict.usage));
    results.push_back({submission.name, verdict, verdict_text(verdict, false)});
  }
  print_message(fmt::format("warpwise: {} of {} solve {}\n", passed,
                            report::counted(results.size(), "submission"),
                            report::printable(exercise.name)));
  return results;
}

int grade_submissions(const GradeOptions& options) try {
  toolchain::relay_interruptions();
  const practice::Exercise exercise = practice::find_exercise(options.exercise);
  if (options.prove) return prove_exercise(exercise, options);
  if (options.submissions.empty()) {
    throw toolchain::Error("name a .cu file, or a folder of them, after the exercise");
  }
  check_output_files(
      {{"--json", options.json}, {"--junit", options.junit}, {"--csv", options.csv}});

  std::error_code unreachable;
  const bool is_class = std::filesystem::is_directory(options.submissions, unreachable);
  const auto results = is_class ? grade_folder(exercise, options) : grade_file(exercise, options);
  std::vector<std::string> objects;
  int exit_code = 0;
  for (const practice::Graded& result : results) {
    objects.push_back(practice::verdict_json(result.verdict));
    if (!result.verdict.passed()) exit_code = std::max(exit_code, 1);
    if (result.verdict.reason == practice::kNotGraded) exit_code = report::kCannotRun;
  }
  if (!options.csv.empty()) toolchain::write_file(options.csv, practice::results_csv(results));
  if (!options.junit.empty()) {
    toolchain::write_file(options.junit, practice::results_junit(exercise.name, results));
  }
  if (!options.json.empty()) {
    toolchain::write_file(options.json, is_class ? fmt::format("[{}]\n", fmt::join(objects, ",\n"))
                                                 : objects.front() + '\n');
  }
  return exit_code;
} catch (const practice::CompileFailure& failure) {
  print_message(report::printable_lines(failure.output));
  throw;
}

}  // namespace

void add_grade(CLI::App& app, Invocation& invocation) {
  const auto options = std::make_shared<GradeOptions>();
  CLI::App& command = *app.add_subcommand("grade", "Say whether a file solves an exercise");
  command.footer(
      "Examples:\n  warpwise grade daily-change mine.cu\n"
      "  warpwise grade daily-change submissions/ --csv marks.csv");
  command.add_option("EXERCISE", options->exercise, "An exercise's name, or its folder")
      ->required()
      ->option_text(" ");
  CLI::Option* const prove = command.add_flag(
      "--prove", options->prove, "Check that the exercise's own files pass and fail as they say");
  const auto add_text = [&](const char* name, std::string& text, const char* type,
                            const char* help) {
    command.add_option(name, text, help)->option_text(type)->excludes(prove);
  };
  add_text("FILE.cu", options->submissions, " ", "The answer, or a folder of submissions");
  add_text("--junit", options->junit, "FILE", "Also write the verdicts there, as JUnit XML");
  add_text("--csv", options->csv, "FILE", "The same as CSV");
  add_text("--json", options->json, "FILE", "The same as JSON");
  add_number<std::uint64_t>(command, "--seed", options->seed, 0, 1'000'000'000,
                            "Other inputs and other schedules");
  command.add_flag("--costs", options->costs, "Print all that a right answer uses");
  command.callback([=, &invocation] { invocation.exit_code = grade_submissions(*options); });
}

}  // namespace warpwise::cli
