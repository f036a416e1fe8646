// nvcc splits its arguments at commas and pastes them into shell commands, and ptxas cannot read a
// path with a quote in it. These keep the user's text from being taken as anything but text.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace warpwise::toolchain {

// "NAME=a,b" becomes "-DNAME=a\,b".
std::string define_argument(std::string_view definition);

// Whether nvcc can be given this path as it is.
bool is_plain_path(const std::filesystem::path& path);

// Reaches files with other paths through symbolic links in a folder whose own path is plain. The
// links' names end up in the program's line tables, so the folder must last as long as the program.
class PlainPaths {
 public:
  explicit PlainPaths(std::filesystem::path folder) : folder_(std::move(folder)) {}

  std::string include_argument(const std::filesystem::path& include_folder) const;
  std::vector<std::string> source_arguments(const std::filesystem::path& source) const;

  // Puts the source's own name back where the compiler's messages name its link.
  std::string restore_name(std::string messages, const std::filesystem::path& source) const;

 private:
  std::filesystem::path link_name(const std::filesystem::path& target) const;
  std::filesystem::path wrapper_name(const std::filesystem::path& source) const;
  std::filesystem::path link_to(const std::filesystem::path& target) const;

  std::filesystem::path folder_;
};

}  // namespace warpwise::toolchain
