#include "practice/session.hpp"

#include <algorithm>

#include "practice/durable_file.hpp"
#include "practice/grading.hpp"
#include "toolchain/files.hpp"

namespace warpwise::practice {
namespace {

using namespace std::chrono_literals;

// Goes round the end. Gives `from` if all are solved.
std::size_t first_unsolved(const std::vector<Exercise>& exercises, const Progress& progress,
                           std::size_t from) {
  for (std::size_t step = 0; step < exercises.size(); ++step) {
    const std::size_t place = (from + step) % exercises.size();
    if (!progress.of(exercises[place].name).solved) return place;
  }
  return from % exercises.size();
}

// The folder is always the same one, and would crowd a narrow terminal.
Verdict without_folder(Verdict verdict) {
  const std::string path = verdict.file;
  verdict.file = std::filesystem::path(path).filename();
  for (report::Finding& finding : verdict.findings) {
    for (report::Location& at : finding.locations) {
      if (at.file == path) at.file = verdict.file;
    }
  }
  for (std::size_t at = 0; (at = verdict.compiler_output.find(path, at)) != std::string::npos;) {
    verdict.compiler_output.replace(at++, path.size(), verdict.file);
  }
  return verdict;
}

}  // namespace

std::size_t place_to_resume(const std::vector<Exercise>& exercises, const Progress& progress) {
  const auto current = std::find_if(exercises.begin(), exercises.end(), [&](const Exercise& each) {
    return each.name == progress.current;
  });
  return first_unsolved(exercises, progress, current - exercises.begin());
}

Session::Session(std::vector<Exercise> exercises, Folder& folder, std::size_t place)
    : exercises_(std::move(exercises)), folder_(folder) {
  open(place);
}

std::size_t Session::hints_shown() const {
  return std::min(progress_.of(exercise().name).hints, exercise().hints.size());
}

std::vector<std::string> Session::take_notices() { return std::exchange(notices_, {}); }

void Session::record(const Standing& standing) {
  Progress more{.current = exercise().name};
  if (standing != Standing{}) more.exercises[more.current] = standing;
  folder_.record(more);
  trouble_told_.clear();
  refresh_progress();
}

void Session::refresh_progress() {
  progress_ = folder_.progress();
  progress_read_ = Clock::now();
  for (std::string& notice : folder_.take_notices()) notices_.push_back(std::move(notice));
  const std::string& trouble = folder_.trouble();
  if (std::exchange(trouble_told_, trouble) == trouble) return;
  notices_.push_back(trouble.empty() ? "Your progress is saved again."
                                     : "Your progress is not being saved: " + trouble +
                                           ". It is tried again for as long as this runs.");
}

void Session::open(std::size_t place) {
  place_ = place;
  graded_.reset();
  reset_copy_.reset();
  solution_shown_ = false;
  try {
    const std::string starter = toolchain::read_file(exercise().starter());
    folder_.hand_out(exercise().name, starter);
    if (folder_.is_from_earlier_starter(exercise().name, starter)) {
      notices_.emplace_back(
          "This exercise has a newer starter than the one you began with. Your file is as you left "
          "it; r takes the new starter and keeps a copy of yours.");
    }
  } catch (const std::exception& error) {
    notices_.push_back(fmt::format("The starter was not copied: {}.", error.what()));
  }
  record({});
  expect_verdict(false);
}

void Session::open_next() { open(first_unsolved(exercises_, progress_, place_ + 1)); }

void Session::show_hint() {
  if (hints_shown() < exercise().hints.size()) return record({.hints = hints_shown() + 1});
  notices_.emplace_back("There are no more hints. s shows the solution.");
}

void Session::show_solution() {
  solution_shown_ =
      progress_.of(exercise().name).solved || hints_shown() == exercise().hints.size();
  if (solution_shown_) return;
  notices_.emplace_back("The solution opens once you have solved the exercise or seen its hints.");
}

void Session::reset() {
  solution_shown_ = false;
  try {
    const auto copy = folder_.reset(exercise().name, toolchain::read_file(exercise().starter()));
    if (copy) reset_copy_ = copy;
    notices_.push_back(copy ? "The starter is back, and your work is kept as " + copy->string() +
                                  ". u undoes the reset."
                            : "The file holds the starter.");
  } catch (const std::exception& error) {
    notices_.push_back(fmt::format("The reset failed, and nothing is lost: {}.", error.what()));
  }
  expect_verdict(false);
}

void Session::undo_reset() {
  try {
    if (!reset_copy_) throw toolchain::Error("there has been no reset");
    if (!folder_.save(exercise().name, toolchain::read_file(*reset_copy_),
                      toolchain::read_file(exercise().starter()))) {
      throw toolchain::Error("you have edited the file since. Your earlier work is in {}",
                             reset_copy_->string());
    }
    notices_.emplace_back("Your work is back.");
    expect_verdict(false);
  } catch (const std::exception& error) {
    notices_.push_back(fmt::format("Nothing is undone: {}.", error.what()));
  }
}

Session::Sight Session::look() const {
  try {
    std::error_code ignored;
    return {read_if_present(file()), std::filesystem::last_write_time(file(), ignored)};
  } catch (const toolchain::Error& error) {
    return {.error = error.what()};
  }
}

void Session::expect_verdict(bool follows_a_save) {
  stop_grading();
  sight_ = look();
  changed_ = Clock::now();
  must_grade_ = true;
  follows_a_save_ = follows_a_save;
  obstacle_.clear();
}

void Session::start_grading() {
  must_stop_ = false;
  grading_ = std::async(std::launch::async, [this, graded = exercise(), path = file()] {
    return grade(graded, path, {.should_stop = [this] { return must_stop_.load(); }});
  });
}

void Session::stop_grading() {
  must_stop_ = true;
  grading_ = {};  // which waits for the thread
}

void Session::take_verdict() {
  try {
    graded_ = {without_folder(grading_.get()), sight_.text.value_or(""), follows_a_save_};
    if (graded_->verdict.passed()) record({.solved = true});
  } catch (const std::exception& error) {
    obstacle_ = fmt::format("It could not be graded: {}.", error.what());
  }
}

bool Session::look_for_news() {
  if (Clock::now() - progress_read_ > 1s) refresh_progress();

  // In this order, so that a verdict is never taken for a text other than the one that it read.
  const bool finished = grading_.valid() && grading_.wait_for(0s) == std::future_status::ready;
  if (look() != sight_) {
    expect_verdict(true);
    return false;
  }
  if (finished) take_verdict();

  // While an editor saves, the file may be half written or, for a moment, missing.
  if (!must_grade_ || Clock::now() - changed_ < (sight_.text ? 40ms : 1s)) return finished;
  must_grade_ = false;
  if (sight_.text) {
    start_grading();
    return false;
  }
  obstacle_ = sight_.error.empty() ? file().string() + " is missing. r puts the starter there."
                                   : "It could not be graded: " + sight_.error + '.';
  return true;
}

}  // namespace warpwise::practice
