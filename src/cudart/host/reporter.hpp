// The program's end of the pipe to the command line.
#pragma once

#include <cstdint>

#include "report/stream.hpp"

namespace warpwise::cudart {

struct Settings {
  int descriptor = -1;
  bool fast = false;
  bool trace = false;
  bool steps = false;
  unsigned threads = 1;
  std::uint64_t seed = 0;
  bool launches_block = false;
};

const Settings& settings();

// A finding goes out at once, and to standard error if there is no pipe. Other records wait
// for flush_records(), so that a run of short launches costs few system calls.
void send(const report::Record& record);
void flush_records();

bool has_sent_error();

// Sends what there is, with the program's own buffered output. For an end that skips exit().
void flush_everything();

[[noreturn]] void stop_as_unsupported();

}  // namespace warpwise::cudart
