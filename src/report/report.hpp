// What a run leaves behind, as plain data.
#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "report/estimate.hpp"
#include "report/numbers_by.hpp"
#include "report/step_log.hpp"
#include "report/timeline.hpp"
#include "report/trace.hpp"

namespace warpwise::report {

// docs/report.md defines each counter.
enum class Counter {
  kGlobalLoadRequests,
  kGlobalLoadSectors,
  kGlobalLoadIdealSectors,
  kGlobalLoadBytes,
  kGlobalStoreRequests,
  kGlobalStoreSectors,
  kGlobalStoreIdealSectors,
  kGlobalStoreBytes,
  kSharedLoadRequests,
  kSharedLoadWavefronts,
  kSharedLoadConflicts,
  kSharedStoreRequests,
  kSharedStoreWavefronts,
  kSharedStoreConflicts,
  kAtomics,
  kWarpInstructions,
  kThreadInstructions,
  kBranches,
  kDivergentBranches,
  kBarriers,
  kFlops,
};
inline constexpr std::size_t kCounterCount = static_cast<std::size_t>(Counter::kFlops) + 1;

using Counters = NumbersBy<Counter, std::uint64_t, kCounterCount>;

// Counts that only the advice reads. No file has them.
enum class Symptom {
  kSplitConstantLoads,  // requests whose lanes ask constant memory for more than one address
  kSplitConstantTurns,  // the addresses of those requests
  kLocalLoads,
  kConflictsBetweenRows,  // those of requests whose lanes mostly use consecutive words
};
using Symptoms =
    NumbersBy<Symptom, std::uint64_t, static_cast<std::size_t>(Symptom::kConflictsBetweenRows) + 1>;

struct LineCounters {
  std::string file;
  int line = 0;
  Counters counters;
  Symptoms symptoms;
};

// What a block takes of an SM, and how many such blocks each of the SM's limits has room for.
struct Occupancy {
  std::uint32_t registers = 0;     // for each thread
  std::uint32_t shared_bytes = 0;  // static and dynamic
  std::uint32_t blocks_by_warps = 0;
  std::uint32_t blocks_by_registers = 0;
  std::uint32_t blocks_by_shared = 0;
  std::uint32_t blocks = 0;       // under all limits
  std::uint32_t local_bytes = 0;  // for each thread: its arrays, and what did not fit its registers
};

struct Launch {
  std::string kernel;  // demangled, without return type or parameters: "transpose<0>"
  std::array<std::uint32_t, 3> grid{};
  std::array<std::uint32_t, 3> block{};
  Counters counters;
  std::vector<LineCounters> lines;
  double estimated_ms = 0;  // for an H100; never a measurement
  Estimate estimate;
  Occupancy occupancy;
  std::uint32_t declared_local_bytes = 0;  // in the PTX, which is before registers are handed out
  bool for_debugging = false;              // compiled with -G
  Trace trace;                             // empty unless it was asked for
  StepLog log;                             // likewise
};

struct RunningLaunch {
  std::string kernel;
  std::uint64_t finished_blocks = 0;
  std::uint64_t blocks = 0;
};

struct RunProgress {
  double seconds = 0;
  std::uint64_t finished_launches = 0;
  std::optional<RunningLaunch> running;
};

// A return address in the host program, as an offset into the file that holds its code.
struct HostFrame {
  std::string object;
  std::uint64_t offset = 0;

  auto operator<=>(const HostFrame&) const = default;
};

// Device locations arrive with a file and line. Host locations arrive with a call stack, innermost
// frame first, which the command line turns into the innermost line of the user's own code.
struct Location {
  std::string file;
  int line = 0;
  std::string label;  // "thread (5,0,0) of block (0,0,0) writes"
  std::vector<HostFrame> host_stack;
};

enum class Severity { kNote, kWarning, kError };

struct Finding {
  std::string kind;
  Severity severity = Severity::kError;
  std::uint64_t count = 1;
  std::string message;
  std::vector<Location> locations;
  std::string help;
  std::string learn_more;  // a route of the course: "/glossary/data-race"
};

enum class Outcome { kExited, kCrashed, kTimeout, kUnsupported, kCompileError };

// All launches of one kernel, folded, so that a report does not grow with their number.
struct Kernel {
  Launch total;  // the shape and occupancy of the first launch; the counters and traces of all
  bool shapes_vary = false;
  std::uint64_t launches = 0;
  std::uint64_t blocks = 0;
  std::uint64_t warps = 0;
  std::uint64_t threads = 0;
  std::vector<Finding> notes;
};

struct Report {
  std::string device;
  Outcome outcome = Outcome::kExited;
  int exit_status = 0;  // the program's own
  int signal = 0;       // the one that ended the program, or 0
  std::vector<Kernel> kernels;
  std::vector<Finding> findings;
  bool fast = false;
  bool event_time_read = false;
  bool can_read_cpu_clock = false;
  std::string compiler_output;
  Timeline timeline;
};

}  // namespace warpwise::report
