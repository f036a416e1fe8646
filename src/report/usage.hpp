// What one call of a learner's solve() used, as the runtime tells it to the grader.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "report/report.hpp"

namespace warpwise::report {

// An item is a counter's name, a runtime call's name, a PTX mnemonic after kPtx, or one of these.
namespace item {

inline constexpr std::string_view kPtx = "ptx:";

inline constexpr std::string_view kGlobalAtomics = "global_atomics";
inline constexpr std::string_view kGlobalAtomicRequests = "global_atomic_requests";
inline constexpr std::string_view kGlobalAtomicSectors = "global_atomic_sectors";
inline constexpr std::string_view kSharedAtomics = "shared_atomics";
inline constexpr std::string_view kSharedAtomicRequests = "shared_atomic_requests";
inline constexpr std::string_view kSharedAtomicConflicts = "shared_atomic_conflicts";
inline constexpr std::string_view kTextureFetches = "texture_fetches";
inline constexpr std::string_view kIdleLanes = "idle_lanes";
inline constexpr std::string_view kDepth = "depth";
inline constexpr std::string_view kThreadAccesses = "thread_accesses";  // to global memory
inline constexpr std::string_view kBusiestThreadAccesses = "busiest_thread_accesses";

inline constexpr std::string_view kCopiedSectors = "copied_sectors";  // within the device
inline constexpr std::string_view kFilledSectors = "filled_sectors";
inline constexpr std::string_view kBytesToDevice = "bytes_to_device";
inline constexpr std::string_view kBytesToHost = "bytes_to_host";

inline constexpr std::string_view kDirectLaunches = "direct_launches";
inline constexpr std::string_view kGraphKernels = "graph_kernels";
inline constexpr std::string_view kStreams = "streams";
inline constexpr std::string_view kConcurrentKernels = "concurrent_kernels";
inline constexpr std::string_view kOverlappedCopies = "overlapped_copies";

// Only the launch with the extreme value lists these.
inline constexpr std::string_view kLargestGrid = "largest_grid";
inline constexpr std::string_view kLargestBlock = "largest_block";
inline constexpr std::string_view kMostThreads = "most_threads";
inline constexpr std::string_view kSharedBytes = "shared_bytes";
inline constexpr std::string_view kResidentWarps = "resident_warps";

}  // namespace item

struct Spending {
  std::string item;
  Location at;
  std::uint64_t amount = 0;
};

struct Usage {
  std::vector<Spending> spendings;
  std::uint64_t steps = 0;  // what the limit on simulated work counts
  std::uint64_t device_input_bytes = 0;
  std::uint64_t host_input_bytes = 0;
  std::uint64_t host_output_bytes = 0;
  std::uint64_t host_input_values = 0;  // distinct words of 4 bytes
  std::uint64_t host_input_values_loaded = 0;
};

// A case came out right. The learner's code is not told the token, and so cannot just say so.
struct CasePassed {
  std::string token;
};

}  // namespace warpwise::report
