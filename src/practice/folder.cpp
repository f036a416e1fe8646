#include "practice/folder.hpp"

#include "practice/durable_file.hpp"
#include "toolchain/files.hpp"

namespace warpwise::practice {
namespace {

namespace fs = std::filesystem;

constexpr const char* kLock = "lock";
constexpr const char* kSpareProgress = "spare-progress.json";

// The starter as it was handed out, by which an untouched file is known after an upgrade.
fs::path starter_of(const std::string& name) { return fs::path("starters") / (name + ".cu"); }

// An editor takes no lock of ours, so the file is looked at again at the last moment.
bool replace_if_still(const fs::path& file, const std::optional<std::string>& expected,
                      const std::string& text) {
  return expected == text ||
         replace_file(file, text, [&] { return read_if_present(file) == expected; });
}

// Empty for a sound file.
std::string damage_in(const std::string& progress) {
  try {
    parse_progress(progress);
    return "";
  } catch (const DamagedProgress& damage) {
    return damage.what();
  }
}

}  // namespace

fs::path learners_folder(const std::string& chosen) {
  using toolchain::environment_variable;
  for (const std::string& folder : {chosen, environment_variable("WARPWISE_PRACTICE")}) {
    if (!folder.empty()) return fs::absolute(folder).lexically_normal();
  }
  const std::string home = environment_variable("HOME");
  return home.empty() ? fs::path() : fs::absolute(home) / "warpwise-practice";
}

fs::path Folder::own_file(const fs::path& name) const { return root_ / ".warpwise" / name; }

void Folder::hand_out(const std::string& name, const std::string& starter) const {
  const fs::path original = own_file(starter_of(name));
  if (read_if_present(original) == starter && fs::exists(file_of(name))) return;

  const FileLock lock(own_file(kLock));
  const std::optional<std::string> text = read_if_present(file_of(name));
  const bool is_work = text && text != starter && text != read_if_present(original);
  if (!is_work && replace_if_still(file_of(name), text, starter)) replace_file(original, starter);
}

bool Folder::is_from_earlier_starter(const std::string& name, const std::string& starter) const {
  return read_if_present(own_file(starter_of(name))).value_or(starter) != starter;
}

std::optional<fs::path> Folder::reset(const std::string& name, const std::string& starter) const {
  const FileLock lock(own_file(kLock));
  std::optional<fs::path> copy;
  std::optional<std::string> text;
  do {
    text = read_if_present(file_of(name));
    if (text && text != starter) copy = keep(file_of(name), *text);
  } while (!replace_if_still(file_of(name), text, starter));
  replace_file(own_file(starter_of(name)), starter);
  return copy;
}

bool Folder::save(const std::string& name, const std::string& text,
                  const std::string& expected) const {
  const FileLock lock(own_file(kLock));
  const std::optional<std::string> present = read_if_present(file_of(name));
  if (present && present != expected && present != text) return false;
  return replace_if_still(file_of(name), present, text);
}

fs::path Folder::keep_copy(const std::string& name, const std::string& text) const {
  const FileLock lock(own_file(kLock));
  return keep(file_of(name), text);
}

// Takes the first number that is free or already holds this very text. Needs the lock.
fs::path Folder::keep(const fs::path& file, const std::string& text) const {
  for (int number = 1;; ++number) {
    fs::path copy = root_ / "kept" / file.filename();
    copy.replace_extension(std::to_string(number) + file.extension().string());
    if (read_if_present(copy) == text) return copy;
    if (!fs::exists(copy) && replace_if_still(copy, std::nullopt, text)) return copy;
  }
}

std::string Folder::progress_text() const {
  return read_if_present(progress_file()).value_or(std::string(kNoProgress));
}

Progress Folder::progress() {
  trouble_.clear();
  is_of_newer_version_ = false;
  try {
    synchronize();
  } catch (const NewerProgress& error) {
    is_of_newer_version_ = true;
    trouble_ = fmt::format("{} is from a newer Warpwise, and is left as it is: {}",
                           progress_file().string(), error.what());
  } catch (const std::exception& error) {
    trouble_ = error.what();
  }
  Progress all = recorded_;
  all.add(unrecorded_);
  return all;
}

void Folder::record(const Progress& more) {
  unrecorded_.add(more);
  progress();
}

void Folder::synchronize() {
  if (!damage_in(progress_text()).empty()) repair();
  recorded_ = parse_progress(progress_text());
  Progress all = recorded_;
  all.add(unrecorded_);
  if (all != recorded_) {
    const FileLock lock(own_file(kLock));
    const std::string text = add_to_progress(progress_text(), unrecorded_);
    replace_file(progress_file(), text);
    recorded_ = parse_progress(text);
    replace_file(own_file(kSpareProgress), text);
  }
  unrecorded_ = {};
}

// The damaged file is copied and not moved, so that a kill halfway leaves it to be found again.
void Folder::repair() {
  std::string what = progress_file().string() + " is damaged";
  try {
    const FileLock lock(own_file(kLock));
    const std::string text = progress_text();
    const std::string damage = damage_in(text);
    if (damage.empty()) return;
    what += ": " + damage;
    const fs::path copy = keep(progress_file(), text);
    const std::string spare = read_if_present(own_file(kSpareProgress)).value_or("");
    const bool restores = damage_in(spare).empty();
    replace_file(progress_file(), restores ? spare : add_to_progress(kNoProgress, recorded_));
    notices_.push_back(fmt::format(
        "{}. It is kept as {}. {} Your exercises' files are as they were.", what, copy.string(),
        restores ? "Your progress has been restored from a spare copy."
                 : "Each exercise counts as solved again once it is graded."));
  } catch (const toolchain::Error& error) {
    throw toolchain::Error("{}, and stays where it is: {}", what, error.what());
  }
}

}  // namespace warpwise::practice
