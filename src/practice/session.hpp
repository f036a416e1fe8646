// One sitting at the exercises: which is open, and its verdict, which follows each save.
#pragma once

#include <atomic>
#include <chrono>
#include <filesystem>
#include <future>
#include <optional>
#include <string>
#include <vector>

#include "practice/exercise.hpp"
#include "practice/folder.hpp"
#include "practice/verdict.hpp"

namespace warpwise::practice {

// Where a learner takes up: the exercise last worked on, or the first unsolved one after it.
std::size_t place_to_resume(const std::vector<Exercise>& exercises, const Progress& progress);

// No call waits for a verdict, and what the disk refuses becomes a notice.
class Session {
 public:
  struct Graded {
    Verdict verdict;
    std::string source;
    bool follows_a_save = false;
  };

  Session(std::vector<Exercise> exercises, Folder& folder, std::size_t place);
  ~Session() { stop_grading(); }

  const std::vector<Exercise>& exercises() const { return exercises_; }
  std::size_t place() const { return place_; }
  const Exercise& exercise() const { return exercises_[place_]; }
  std::filesystem::path file() const { return folder_.file_of(exercise().name); }
  const Progress& progress() const { return progress_; }
  std::size_t hints_shown() const;
  bool solution_shown() const { return solution_shown_; }

  bool is_grading() const { return must_grade_ || grading_.valid(); }
  // The last verdict. It stays while the next is made.
  const std::optional<Graded>& graded() const { return graded_; }
  // Why there can be no verdict; usually empty.
  const std::string& obstacle() const { return obstacle_; }

  // Call it several times a second. True if a verdict or an obstacle has just come.
  bool look_for_news();
  std::vector<std::string> take_notices();

  void open(std::size_t place);
  void open_next();
  void show_hint();
  void show_solution();
  void reset();
  void undo_reset();

 private:
  using Clock = std::chrono::steady_clock;

  // The file as it was last seen. It is read by name each time, because many editors save by
  // putting a new file in its place.
  struct Sight {
    std::optional<std::string> text;
    std::filesystem::file_time_type written;
    std::string error;

    bool operator==(const Sight&) const = default;
  };

  Sight look() const;
  void expect_verdict(bool follows_a_save);
  void start_grading();
  void stop_grading();
  void take_verdict();
  void record(const Standing& standing);
  void refresh_progress();

  std::vector<Exercise> exercises_;
  Folder& folder_;
  std::size_t place_ = 0;
  Progress progress_;
  Clock::time_point progress_read_;
  std::string trouble_told_;
  std::vector<std::string> notices_;
  bool solution_shown_ = false;
  std::optional<std::filesystem::path> reset_copy_;

  Sight sight_;
  Clock::time_point changed_;
  bool must_grade_ = false;
  bool follows_a_save_ = false;
  std::atomic<bool> must_stop_ = false;
  std::future<Verdict> grading_;
  std::optional<Graded> graded_;
  std::string obstacle_;
};

}  // namespace warpwise::practice
