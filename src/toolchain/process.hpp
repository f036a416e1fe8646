// Runs a child process under limits. No shell is involved, so arguments stay text.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace warpwise::toolchain {

using Seconds = std::chrono::duration<double>;
using Sink = std::function<void(std::string_view)>;

struct Command {
  std::vector<std::string> arguments;
  std::map<std::string, std::string> environment;  // on top of ours; an empty value unsets
  std::filesystem::path folder;                    // ours if empty
  std::optional<std::string> input;                // our standard input if absent

  // What the child writes to each of these descriptors goes to its sink as it arises. The child
  // shares our standard output and error unless they are listed.
  std::map<int, Sink> sinks;

  // Gets a copy of the child's standard output, which still goes to ours.
  Sink output_copy;

  // Past the limit the child and its own children get SIGTERM, and past the grace SIGKILL.
  std::optional<Seconds> time_limit;
  Seconds grace{2};

  // Gives the sink of standard output a terminal, so that a crash loses no finished line.
  bool output_by_lines = false;

  // Whatever the child starts, in any process group, is killed when the child ends. With a memory
  // limit they are all killed as soon as they hold more than that together.
  bool own_session = false;
  std::optional<std::uint64_t> memory_limit_bytes;

  // Asked many times a second. Once it says yes, the child is stopped as at the time limit.
  std::function<bool()> should_stop;

  // Called many times a second while the child runs, with the time since its start.
  std::function<void(Seconds)> on_tick;

  bool interruptible = true;  // false for work that must finish after a Ctrl-C
};

struct Exit {
  int code = 0;
  int signal = 0;  // the one that ended the child, or 0
  bool timed_out = false;
  bool out_of_memory = false;

  int status() const { return signal != 0 ? 128 + signal : code; }
};

struct Captured : Exit {
  std::string output;
  std::string errors;
};

// Throws an Error if the program cannot be started.
Exit run(const Command& command);

// Runs with both output streams collected, and with no input unless the command has some.
Captured capture(Command command);

// Starts a program that outlives this one, with no input or output. False if it cannot be started.
bool start_detached(const std::vector<std::string>& arguments);

// From now on SIGINT, SIGTERM and SIGHUP stop the running child instead of this process, which can
// then finish its report and remove its temporary files.
void relay_interruptions();

// The signal that asked this process to stop, or 0.
int interruption();

// Ends the work with an Error if such a signal has come.
void throw_if_interrupted();

}  // namespace warpwise::toolchain
