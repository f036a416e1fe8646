#include "toolchain/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstring>
#include <utility>

#include "toolchain/error.hpp"
#include "toolchain/session.hpp"

namespace warpwise::toolchain {
namespace {

using Clock = std::chrono::steady_clock;

std::atomic<int> interrupting_signal = 0;
std::atomic<bool> interrupted_by_terminal = false;

class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  ~Descriptor() { close(); }

  int number() const { return number_; }
  void close() {
    if (number_ >= 0) ::close(std::exchange(number_, -1));
  }

 private:
  int number_;
};

// Moves a new descriptor above every number that the child is to get, so that handing them over
// cannot overwrite one that is still needed.
Descriptor move_above(int highest, int number) {
  const Descriptor original(number);
  const int moved = fcntl(number, F_DUPFD_CLOEXEC, highest + 1);
  if (moved < 0) throw Error("cannot start a program: {}", std::strerror(errno));
  return Descriptor(moved);
}

struct Pipe {
  Descriptor reading;
  Descriptor writing;
};

Pipe make_pipe(int highest) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) {
    throw Error("cannot make a pipe: {}", std::strerror(errno));
  }
  return {move_above(highest, ends[0]), move_above(highest, ends[1])};
}

// A program buffers by lines only for a terminal.
Pipe make_output_pipe(int highest, bool by_lines) {
  const int ours = by_lines ? posix_openpt(O_RDWR | O_NOCTTY) : -1;
  if (ours < 0) return make_pipe(highest);
  Descriptor reading = move_above(highest, ours);
  unlockpt(reading.number());
  std::array<char, 64> name{};
  ptsname_r(reading.number(), name.data(), name.size());
  Descriptor writing = move_above(highest, open(name.data(), O_WRONLY | O_NOCTTY));
  termios settings{};
  tcgetattr(writing.number(), &settings);
  cfmakeraw(&settings);
  tcsetattr(writing.number(), TCSANOW, &settings);
  if (winsize size{}; ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0)
    ioctl(writing.number(), TIOCSWINSZ, &size);
  return {std::move(reading), std::move(writing)};
}

// False if nobody reads our output any more.
bool write_output(std::string_view text) {
  const auto before = std::signal(SIGPIPE, SIG_IGN);
  ssize_t written = 0;
  while (!text.empty() && (written = write(STDOUT_FILENO, text.data(), text.size())) > 0)
    text.remove_prefix(written);
  std::signal(SIGPIPE, before);
  return text.empty();
}

// A file in memory cannot fill up and block, as a pipe can.
Descriptor make_input(int highest, const std::string& text) {
  Descriptor file = move_above(highest, memfd_create("input", MFD_CLOEXEC));
  if (pwrite(file.number(), text.data(), text.size(), 0) != std::ssize(text)) {
    throw Error("cannot store a program's input: {}", std::strerror(errno));
  }
  return file;
}

std::vector<std::string> merged_environment(const std::map<std::string, std::string>& changes) {
  std::vector<std::string> entries;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string name(*entry, std::strcspn(*entry, "="));
    if (!changes.contains(name)) entries.emplace_back(*entry);
  }
  for (const auto& [name, value] : changes) {
    if (!value.empty()) entries.push_back(fmt::format("{}={}", name, value));
  }
  return entries;
}

std::vector<char*> c_strings(const std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  std::transform(strings.begin(), strings.end(), pointers.begin(),
                 [](const std::string& text) { return const_cast<char*>(text.c_str()); });
  return pointers;
}

class Child {
 public:
  // Only the terminal's own process group may read from it, so a child that might stays in ours.
  explicit Child(const Command& command)
      : own_session_(command.own_session),
        own_group_(own_session_ || command.input.has_value() || isatty(STDIN_FILENO) == 0) {
    const int highest = std::max(2, command.sinks.empty() ? 0 : command.sinks.rbegin()->first);
    for (const auto& [number, sink] : command.sinks) {
      const bool by_lines = number == STDOUT_FILENO && command.output_by_lines;
      channels_.push_back({number, &sink, make_output_pipe(highest, by_lines)});
    }
    if (command.output_copy) {
      channels_.push_back({STDOUT_FILENO, &command.output_copy,
                           make_output_pipe(highest, isatty(STDOUT_FILENO) != 0), true});
    }
    const Descriptor input = command.input ? make_input(highest, *command.input) : Descriptor();
    Pipe failure = make_pipe(highest);
    const std::vector<std::string> environment = merged_environment(command.environment);
    const std::vector<char*> argv = c_strings(command.arguments);
    const std::vector<char*> envp = c_strings(environment);

    id_ = fork();
    if (id_ < 0) throw Error("cannot start {}: {}", argv[0], std::strerror(errno));
    if (id_ == 0) {
      if (own_session_) setsid();
      if (own_group_ && !own_session_) setpgid(0, 0);
      prctl(PR_SET_PDEATHSIG, SIGKILL);
      if (command.input) dup2(input.number(), STDIN_FILENO);
      for (const Channel& channel : channels_) dup2(channel.pipe.writing.number(), channel.number);
      if (command.folder.empty() || chdir(command.folder.c_str()) == 0) {
        execvpe(argv[0], argv.data(), envp.data());
      }
      const int cause = errno;
      _exit(write(failure.writing.number(), &cause, sizeof cause) > 0 ? 126 : 127);
    }

    for (Channel& channel : channels_) channel.pipe.writing.close();
    failure.writing.close();
    int cause = 0;
    if (read(failure.reading.number(), &cause, sizeof cause) > 0) {
      waitpid(id_, nullptr, 0);
      throw Error("cannot start {}: {}", argv[0], std::strerror(cause));
    }
  }

  ~Child() {
    if (own_session_) end_session(id_);
    if (status_) return;
    send(SIGKILL);
    waitpid(id_, nullptr, 0);
  }

  pid_t id() const { return id_; }
  bool shares_terminal() const { return !own_group_; }
  void send(int signal) const { kill(own_group_ ? -id_ : id_, signal); }

  // The status from waitpid, once there is one.
  std::optional<int> status() {
    int status = 0;
    if (!status_ && waitpid(id_, &status, WNOHANG) == id_) status_ = status;
    return status_;
  }

  // Hands the child's output to the sinks. False if there was no news within the wait.
  bool pump(int wait_ms) {
    std::vector<pollfd> watched(channels_.size());
    for (std::size_t i = 0; i < watched.size(); ++i) {
      watched[i] = {channels_[i].pipe.reading.number(), POLLIN, 0};
    }
    if (poll(watched.data(), watched.size(), wait_ms) <= 0) return false;
    for (std::size_t i = 0; i < watched.size(); ++i) {
      if (watched[i].revents == 0) continue;
      const ssize_t size = read(watched[i].fd, buffer_.data(), buffer_.size());
      const std::string_view text(buffer_.data(), std::max<ssize_t>(size, 0));
      Channel& channel = channels_[i];
      if (!text.empty()) (*channel.sink)(text);
      if (text.empty() || (channel.is_copied && !write_output(text))) channel.pipe.reading.close();
    }
    return true;
  }

 private:
  struct Channel {
    int number;
    const Sink* sink;
    Pipe pipe;
    bool is_copied = false;  // to our own standard output
  };

  bool own_session_;
  bool own_group_;
  pid_t id_ = 0;
  std::optional<int> status_;
  std::vector<Channel> channels_;
  std::vector<char> buffer_ = std::vector<char>(1 << 16);
};

}  // namespace

Exit run(const Command& command) {
  constexpr int kLongestWaitMs = 20;
  constexpr std::chrono::milliseconds kBetweenWeighings{50};
  Child child(command);
  const auto start = Clock::now();
  auto weighed = start;
  std::optional<Clock::time_point> asked_to_stop;
  Exit exit;

  // A pipe closes a moment before its writer has a status, so waits start short after any news.
  int wait_ms = 1;
  while (!child.status()) {
    wait_ms = child.pump(wait_ms) ? 1 : std::min(2 * wait_ms, kLongestWaitMs);
    const auto now = Clock::now();
    if (command.on_tick) command.on_tick(now - start);
    if (command.memory_limit_bytes && now - weighed > kBetweenWeighings) {
      weighed = now;
      exit.out_of_memory |= session_memory_bytes(child.id()) > *command.memory_limit_bytes;
      if (exit.out_of_memory) end_session(child.id());
    }
    if (asked_to_stop) {
      if (now - *asked_to_stop > command.grace) child.send(SIGKILL);
    } else if (command.interruptible && interruption() != 0) {
      if (!(interrupted_by_terminal && child.shares_terminal())) child.send(interruption());
      asked_to_stop = now;
    } else if (command.time_limit && now - start > *command.time_limit && !child.status()) {
      exit.timed_out = true;
      child.send(SIGTERM);
      asked_to_stop = now;
    } else if (command.should_stop && command.should_stop()) {
      child.send(SIGTERM);
      asked_to_stop = now;
    }
  }
  if (asked_to_stop && !child.shares_terminal()) child.send(SIGKILL);

  // The child's own children may hold the pipes open, so take only what is already there.
  constexpr int kMostLeftoverReads = 64;
  for (int reads = 0; reads < kMostLeftoverReads && child.pump(0);) ++reads;

  const int status = *child.status();
  exit.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  exit.code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
  return exit;
}

Captured capture(Command command) {
  Captured captured;
  if (!command.input) command.input = "";
  command.sinks[STDOUT_FILENO] = [&](std::string_view text) { captured.output += text; };
  command.sinks[STDERR_FILENO] = [&](std::string_view text) { captured.errors += text; };
  static_cast<Exit&>(captured) = run(command);
  return captured;
}

bool start_detached(const std::vector<std::string>& arguments) {
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int number : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&actions, number, "/dev/null", O_RDWR, 0);
  }
  posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
  const std::vector<char*> argv = c_strings(arguments);
  const int error = posix_spawnp(nullptr, argv[0], &actions, &attributes, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  return error == 0;
}

void relay_interruptions() {
  struct sigaction action {};
  action.sa_flags = SA_SIGINFO | SA_RESTART;
  action.sa_sigaction = [](int signal, siginfo_t* info, void*) {
    interrupted_by_terminal = info->si_code == SI_KERNEL;
    interrupting_signal = signal;
  };
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction before {};
    sigaction(signal, nullptr, &before);
    const bool under_nohup = signal == SIGHUP && before.sa_handler == SIG_IGN;
    if (!under_nohup) sigaction(signal, &action, nullptr);
  }
}

int interruption() { return interrupting_signal; }

void throw_if_interrupted() {
  if (interruption() != 0) throw Error("interrupted");
}

}  // namespace warpwise::toolchain
