#include "practice/durable_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <cstring>
#include <memory>
#include <thread>

#include "toolchain/error.hpp"

namespace warpwise::practice {
namespace {

namespace fs = std::filesystem;
using OpenFile = std::unique_ptr<std::FILE, decltype([](std::FILE* file) { std::fclose(file); })>;

toolchain::Error cannot(const char* verb, const fs::path& file, int cause = errno) {
  return toolchain::Error("cannot {} {}: {}", verb, file.string(), std::strerror(cause));
}

void make_folder_of(const fs::path& file) {
  std::error_code error;
  fs::create_directories(file.parent_path(), error);
  if (error) throw cannot("make", file.parent_path(), error.value());
}

// Zero, or the errno of what failed. The new file takes the permissions of `model`, if that exists.
int write_to_disk(const fs::path& file, std::string_view content, const fs::path& model) {
  const OpenFile out(std::fopen(file.c_str(), "wxe"));
  if (!out) return errno;
  if (struct stat old{}; stat(model.c_str(), &old) == 0) fchmod(fileno(out.get()), old.st_mode);
  const bool written = std::fwrite(content.data(), 1, content.size(), out.get()) == content.size();
  return written && std::fflush(out.get()) == 0 && fsync(fileno(out.get())) == 0 ? 0 : errno;
}

}  // namespace

std::optional<std::string> read_if_present(const fs::path& file) {
  constexpr std::size_t kMostMebibytes = 4;
  struct stat about {};
  if (stat(file.c_str(), &about) == 0 && !S_ISREG(about.st_mode)) {
    throw toolchain::Error("cannot read {}: it is not a plain file", file.string());
  }
  const OpenFile in(std::fopen(file.c_str(), "re"));
  if (!in && (errno == ENOENT || errno == ENOTDIR)) return std::nullopt;
  if (!in) throw cannot("read", file);
  std::string content;
  for (std::string piece(4096, '\0'); std::feof(in.get()) == 0;) {
    content.append(piece, 0, std::fread(piece.data(), 1, piece.size(), in.get()));
    if (std::ferror(in.get()) != 0) throw cannot("read", file);
    if (content.size() > kMostMebibytes << 20) {
      throw toolchain::Error("cannot read {}: it is longer than {} MiB", file.string(),
                             kMostMebibytes);
    }
  }
  return content;
}

bool replace_file(const fs::path& file, std::string_view content,
                  const std::function<bool()>& still_wanted) {
  make_folder_of(file);
  const fs::path target = fs::weakly_canonical(file);
  // Always the same name, so that what a kill left behind goes at the next write.
  const fs::path draft = target.parent_path() / ".warpwise-draft";
  unlink(draft.c_str());
  int cause = write_to_disk(draft, content, target);
  const bool wanted = cause == 0 && (!still_wanted || still_wanted());
  if (wanted && std::rename(draft.c_str(), target.c_str()) != 0) cause = errno;
  unlink(draft.c_str());
  if (cause != 0) throw cannot("write", file, cause);

  // The new name is part of the folder, and must reach the disk before the caller's next step.
  if (const OpenFile folder(std::fopen(target.parent_path().c_str(), "re")); folder) {
    fsync(fileno(folder.get()));
  }
  return wanted;
}

FileLock::FileLock(const fs::path& file) {
  using Clock = std::chrono::steady_clock;
  make_folder_of(file);
  descriptor_ = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (descriptor_ < 0) throw cannot("write", file);
  // A holder needs milliseconds, unless it has been suspended.
  const auto deadline = Clock::now() + std::chrono::seconds(20);
  while (flock(descriptor_, LOCK_EX | LOCK_NB) != 0) {
    const int cause = errno;
    if (cause != EWOULDBLOCK || Clock::now() > deadline) {
      close(descriptor_);
      if (cause != EWOULDBLOCK) throw cannot("lock", file, cause);
      throw toolchain::Error("cannot lock {}: another Warpwise holds it, and may be suspended",
                             file.string());
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
}

// Closing would not be enough while a child that another thread has just forked shares the file.
FileLock::~FileLock() {
  flock(descriptor_, LOCK_UN);
  close(descriptor_);
}

}  // namespace warpwise::practice
