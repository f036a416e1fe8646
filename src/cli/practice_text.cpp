#include "cli/practice_text.hpp"

#include <algorithm>
#include <sstream>

#include "cli/prose.hpp"
#include "practice/durable_file.hpp"
#include "report/text.hpp"
#include "toolchain/files.hpp"
#include "toolchain/installation.hpp"

namespace warpwise::cli {
namespace {

using practice::Exercise;
using report::Tone;

std::string heading(const std::string& words, const report::Style& style) {
  const std::size_t rest = style.width - std::min(style.width, words.size() + 4);
  return style.paint(Tone::kCyan, fmt::format("-- {} {}", words, std::string(rest, '-'))) + '\n';
}

std::string lesson_title(const std::string& route) {
  const auto page =
      practice::read_if_present(toolchain::home_folder() / ("course" + route + ".md"));
  const std::string title = toolchain::text_between(page.value_or(""), "\n# ", "\n");
  return title.empty() ? route : fmt::format("{} ({} in warpwise learn)", title, route);
}

std::size_t count_solved(const std::vector<Exercise>& exercises,
                         const practice::Progress& progress) {
  return std::count_if(exercises.begin(), exercises.end(),
                       [&](const Exercise& each) { return progress.of(each.name).solved; });
}

std::string line_of(const std::string& source, int number) {
  std::istringstream lines(source);
  std::string line;
  while (number-- > 0) {
    if (!std::getline(lines, line)) return "";
  }
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

}  // namespace

std::string sentence_text(const std::string& words, const report::Style& style, Tone tone) {
  return style.paint(tone, report::wrap(report::printable(words), style.width, 0)) + '\n';
}

std::string title_of(const practice::Session& session) {
  return report::printable(fmt::format("Exercise {} of {}: {}", session.place() + 1,
                                       session.exercises().size(), session.exercise().title));
}

std::string task_text(const practice::Session& session, const report::Style& style) {
  const Exercise& exercise = session.exercise();
  const std::string budget = practice::budget_text(exercise);
  return sentence_text("Edit " + session.file().string(), style, Tone::kBold) +
         sentence_text("Leave this running beside your editor: it grades each save.", style,
                       Tone::kFaint) +
         sentence_text("Lesson: " + lesson_title(exercise.lesson), style, Tone::kFaint) + '\n' +
         reflowed(exercise.statement + (budget.empty() ? "" : "\n\nBudget. " + budget),
                  style.width);
}

std::string hint_text(const Exercise& exercise, std::size_t index, const report::Style& style) {
  return heading(fmt::format("Hint {} of {}", index + 1, exercise.hints.size()), style) +
         reflowed(exercise.hints[index], style.width);
}

std::string outcome_text(const practice::Session& session, report::Style style) {
  const std::string text = heading("Verdict", style);
  const auto& graded = session.graded();
  if (!session.obstacle().empty()) return text + sentence_text(session.obstacle(), style);
  if (!graded) return text + "Grading...\n";

  style.source_line = [&](const std::string& file, int line) {
    return file == graded->verdict.file ? line_of(graded->source, line) : "";
  };
  std::string verdict = text + practice::render_verdict(graded->verdict, style);
  if (!graded->verdict.passed()) return verdict;
  const bool all =
      count_solved(session.exercises(), session.progress()) == session.exercises().size();
  return verdict + '\n' +
         sentence_text(all ? "You have solved every exercise. s shows our solution to this one."
                           : "Solved. n goes to the next exercise, and s shows our solution.",
                       style, Tone::kGreen);
}

std::string solution_text(const Exercise& exercise, const report::Style& style) {
  return heading("Solution", style) + reflowed(exercise.explanation, style.width) + '\n' +
         report::printable_lines(toolchain::read_file(exercise.solution()));
}

std::vector<std::string> list_rows(const std::vector<Exercise>& exercises,
                                   const practice::Progress& progress, const report::Style& style) {
  std::vector<report::Row> cells;
  cells.reserve(exercises.size());
  for (const Exercise& exercise : exercises) {
    cells.push_back({progress.of(exercise.name).solved ? "[x]" : "[ ]",
                     std::to_string(cells.size() + 1), exercise.name, exercise.kind,
                     report::printable(exercise.title)});
  }
  std::vector<std::string> rows = report::align_columns(cells, "<><<<");
  for (std::size_t i = 0; i < rows.size(); ++i) {
    rows[i] = report::shorten(rows[i].substr(0, rows[i].find_last_not_of(' ') + 1), style.width);
    if (progress.of(exercises[i].name).solved) rows[i] = style.paint(Tone::kGreen, rows[i]);
    rows[i] += '\n';
  }
  return rows;
}

std::string progress_bar(const std::vector<Exercise>& exercises, const practice::Progress& progress,
                         const report::Style& style) {
  const std::size_t solved = count_solved(exercises, progress);
  std::string count = fmt::format("{} of {} solved\n", solved, exercises.size());
  if (style.width < count.size() + 6) return count;
  const std::size_t length = std::min(exercises.size(), style.width - count.size() - 2);
  const std::size_t done = solved * length / exercises.size();
  return fmt::format("[{}{}] {}", style.paint(Tone::kGreen, std::string(done, '#')),
                     std::string(length - done, '.'), count);
}

std::string keys_text(const std::vector<std::string>& choices, const report::Style& style) {
  std::string text;
  std::size_t column = 0;
  for (const std::string& choice : choices) {
    const bool fits = column + 2 + choice.size() <= style.width;
    if (column > 0) text += fits ? "  " : "\n";
    column = (column > 0 && fits ? column + 2 : 0) + choice.size();
    const std::size_t space = choice.find(' ');
    text += style.paint(Tone::kBold, choice.substr(0, space)) + choice.substr(space);
  }
  return text + '\n';
}

std::vector<std::string> exercise_keys() {
  return {"h hint", "l list", "n next", "r reset", "s solution", "q quit"};
}

void obey(int key, practice::Session& session) {
  if (key == 'h') session.show_hint();
  if (key == 'n') session.open_next();
  if (key == 'r') session.reset();
  if (key == 'u') session.undo_reset();
  if (key == 's') session.show_solution();
}

}  // namespace warpwise::cli
