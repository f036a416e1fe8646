// A program on a terminal of its own, as a user sees and works it.
#pragma once

#include <poll.h>
#include <pty.h>

#include <array>
#include <chrono>
#include <string>
#include <vector>

#include "learner/hardship.hpp"
#include "toolchain/files.hpp"
#include "toolchain/process.hpp"

namespace warpwise::test {

class Terminal {
 public:
  Terminal(toolchain::Command command, int columns, int rows) {
    openpty(&ours_, &theirs_, nullptr, nullptr, nullptr);
    resize(columns, rows);
    child_ = in_another_process([&] {
      setsid();
      ioctl(theirs_, TIOCSCTTY, 0);
      for (const int number : {0, 1, 2}) dup2(theirs_, number);
      for (const auto& [name, value] : command.environment) setenv(name.c_str(), value.c_str(), 1);
      std::vector<char*> words(command.arguments.size() + 1);
      for (std::size_t i = 0; i + 1 < words.size(); ++i) words[i] = command.arguments[i].data();
      execvp(words[0], words.data());
    });
  }
  ~Terminal() {
    if (child_ > 0) {
      send(SIGTERM);
      end();
    }
    close(ours_);
    close(theirs_);
  }

  void type(std::string_view keys) const { std::ignore = write(ours_, keys.data(), keys.size()); }
  void send(int signal) const { kill(child_, signal); }
  void resize(int columns, int rows) const {
    const winsize size{static_cast<unsigned short>(rows), static_cast<unsigned short>(columns)};
    ioctl(ours_, TIOCSWINSZ, &size);
  }

  // The limit only ends a hang.
  bool shows(std::string_view text) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    do {
      while (listen(20)) continue;
      if (screen().find(text) != std::string::npos) return true;
    } while (std::chrono::steady_clock::now() < deadline);
    return false;
  }

  // The last picture that was drawn, a row on each line.
  std::string screen() const {
    std::string rows;
    const std::string picture =
        output_.substr(std::min(output_.rfind("\033[1;1H"), output_.size()));
    for (const std::string& piece : toolchain::split(picture, '\033')) {
      if (piece.starts_with("[K")) rows += piece.substr(2) + '\n';
    }
    return rows;
  }

  // Waits for the program, and gives the status from waitpid.
  int end() {
    int status = 0;
    while (waitpid(child_, &status, WNOHANG) == 0) listen(10);
    while (listen(0)) continue;
    child_ = 0;
    return status;
  }

  const std::string& output() const { return output_; }
  bool echoes_whole_lines() const {
    termios settings{};
    tcgetattr(theirs_, &settings);
    return (settings.c_lflag & (ICANON | ECHO)) == (ICANON | ECHO);
  }

 private:
  bool listen(int wait_ms) {
    pollfd watched{ours_, POLLIN, 0};
    std::array<char, 4096> bytes{};
    const ssize_t size = poll(&watched, 1, wait_ms) > 0 ? read(ours_, bytes.data(), 4096) : 0;
    if (size > 0) output_.append(bytes.data(), size);
    return size > 0;
  }

  int ours_ = -1;
  int theirs_ = -1;
  pid_t child_ = 0;
  std::string output_;
};

}  // namespace warpwise::test
