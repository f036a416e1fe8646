// Files that a kill, a power cut or a full disk leaves either as they were or wholly new.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace warpwise::practice {

// Nothing if there is no such file. Throws an Error if there is one that cannot be read.
std::optional<std::string> read_if_present(const std::filesystem::path& file);

// Makes the file's folder too, and keeps its permissions and any link that leads to it.
// `still_wanted` is asked after the slow part, the moment before the file changes; false is
// returned if it says no. Two writers of one file must hold a FileLock. Throws an Error.
bool replace_file(const std::filesystem::path& file, std::string_view content,
                  const std::function<bool()>& still_wanted = {});

// Shuts out other holders, in any process. The system lets go of it when its holder dies.
class FileLock {
 public:
  explicit FileLock(const std::filesystem::path& file);
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

 private:
  int descriptor_;
};

}  // namespace warpwise::practice
