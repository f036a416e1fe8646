#include "toolchain/nvcc_arguments.hpp"

#include <algorithm>
#include <cctype>

#include "toolchain/error.hpp"
#include "toolchain/files.hpp"

namespace warpwise::toolchain {

std::string define_argument(std::string_view definition) {
  std::string argument = "-D";
  for (const char c : definition) {
    // nvcc takes one level of backslashes off, and the shell another.
    if (c == '\\' || c == '$' || c == '`') argument += R"(\\)";
    if (c == '\\' || c == ',' || c == '"') argument += '\\';
    argument += c;
  }
  return argument;
}

bool is_plain_path(const fs::path& path) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || std::string_view("/._-+ ").find(c) != std::string_view::npos;
  };
  // nvcc also passes on the path with its links resolved.
  const std::string spellings = fs::absolute(path).string() + fs::weakly_canonical(path).string();
  return std::all_of(spellings.begin(), spellings.end(), is_plain) &&
         !path.string().starts_with('-');
}

fs::path PlainPaths::link_name(const fs::path& target) const {
  const fs::path full = fs::absolute(target);
  const fs::path extension = fs::is_directory(full) ? "" : full.extension();
  return folder_ / digest(full.string()).append(extension);
}

fs::path PlainPaths::wrapper_name(const fs::path& source) const {
  return folder_ / ("include-" + link_name(source).filename().string());
}

fs::path PlainPaths::link_to(const fs::path& target) const {
  fs::path link = link_name(target);
  fs::create_directories(folder_);
  std::error_code error;
  fs::create_symlink(fs::absolute(target), link, error);
  if (error && error != std::errc::file_exists) {
    throw Error("cannot make a link in {}: {}", folder_.string(), error.message());
  }
  return link;
}

std::string PlainPaths::include_argument(const fs::path& include_folder) const {
  return "-I" +
         (is_plain_path(include_folder) ? include_folder : link_to(include_folder / "")).string();
}

std::vector<std::string> PlainPaths::source_arguments(const fs::path& source) const {
  if (is_plain_path(source)) return {source};
  const fs::path link = link_to(source);
  const std::string neighbours = "-I" + link_to(fs::absolute(source).parent_path()).string();
  if (source.extension() != ".cu") return {neighbours, link};

  // nvcc resolves the links of a .cu file that it is given, but not of one that is included.
  const fs::path wrapper = wrapper_name(source);
  if (!fs::exists(wrapper)) {
    const TemporaryFolder staging(folder_);
    fs::rename(staging.write("wrapper", fmt::format("#include \"{}\"\n", link.string())), wrapper);
  }
  return {neighbours, wrapper};
}

std::string PlainPaths::restore_name(std::string messages, const fs::path& source) const {
  for (const fs::path& stand_in : {link_name(source), wrapper_name(source)}) {
    for (std::size_t at = 0; (at = messages.find(stand_in.string(), at)) != std::string::npos;
         at += source.string().size()) {
      messages.replace(at, stand_in.string().size(), source.string());
    }
  }
  return messages;
}

}  // namespace warpwise::toolchain
