// The learner's own folder: a file for each exercise, copies of what was replaced, and progress.
// Any number of processes may use one folder at once, each with a Folder of its own.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "practice/progress.hpp"

namespace warpwise::practice {

// `chosen`, or else WARPWISE_PRACTICE, or else warpwise-practice in the home folder. Empty if
// there is none of them.
std::filesystem::path learners_folder(const std::string& chosen);

class Folder {
 public:
  // Touches nothing: the folder is made by the first write.
  explicit Folder(std::filesystem::path root) : root_(std::move(root)) {}

  const std::filesystem::path& root() const { return root_; }
  std::filesystem::path file_of(const std::string& name) const { return root_ / (name + ".cu"); }

  // What works on exercises' files throws an Error if the disk refuses, and then has lost nothing.

  // Makes the file if it is missing, and renews it if it is still an earlier starter, untouched.
  void hand_out(const std::string& name, const std::string& starter) const;

  // Whether the file was begun from a starter other than this.
  bool is_from_earlier_starter(const std::string& name, const std::string& starter) const;

  // Puts the starter back. Gives the copy of what was there, unless there was nothing to lose.
  std::optional<std::filesystem::path> reset(const std::string& name,
                                             const std::string& starter) const;

  // False, with nothing changed, if the file holds something other than `expected`.
  bool save(const std::string& name, const std::string& text, const std::string& expected) const;

  std::filesystem::path keep_copy(const std::string& name, const std::string& text) const;

  // These two never throw. What cannot be written is remembered, and tried again at each call.
  Progress progress();
  void record(const Progress& more);

  // Why progress is not reaching the disk; empty if it is.
  const std::string& trouble() const { return trouble_; }
  bool is_of_newer_version() const { return is_of_newer_version_; }

  // What was done about a damaged progress file. Each is told once.
  std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }

 private:
  std::filesystem::path progress_file() const { return root_ / "progress.json"; }
  std::filesystem::path own_file(const std::filesystem::path& name) const;
  std::filesystem::path keep(const std::filesystem::path& file, const std::string& text) const;
  std::string progress_text() const;
  void synchronize();
  void repair();

  std::filesystem::path root_;
  Progress recorded_;
  Progress unrecorded_;
  std::string trouble_;
  bool is_of_newer_version_ = false;
  std::vector<std::string> notices_;
};

}  // namespace warpwise::practice
