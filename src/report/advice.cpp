#include "report/advice.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "report/text.hpp"
#include "report/user_code.hpp"

namespace warpwise::report {
namespace {

constexpr double kWarpSize = 32;

// Waste below this share of the kernel's whole cost is not worth a reader's attention.
constexpr double kSignificantShare = 0.05;

// A few spilled values, or a few reads of a small array, do no harm.
constexpr std::uint32_t kHarmlessSpillBytes = 32;
constexpr std::uint64_t kHarmlessLocalLoadsPerWarp = 8;

double ratio(std::uint64_t numerator, std::uint64_t denominator) {
  return denominator == 0 ? 0 : static_cast<double>(numerator) / static_cast<double>(denominator);
}

// The lanes that the kernel's block size leaves a warp, on average.
double possible_lanes(const Kernel& kernel) { return ratio(kernel.threads, kernel.warps); }

double idle_lane_slots(const LineCounters& line, const Kernel& kernel) {
  return (possible_lanes(kernel) - active_lanes(line.counters)) *
         static_cast<double>(line.counters[Counter::kWarpInstructions]);
}

// Only ptxas spills, so the spills are what it needs beyond the local memory that the PTX declares.
std::uint32_t spilled_bytes(const Kernel& kernel) {
  const std::uint32_t needed = kernel.total.occupancy.local_bytes;
  return needed - std::min(needed, kernel.total.declared_local_bytes);
}

Finding note_on(const LineCounters& line, Finding finding) {
  finding.severity = Severity::kNote;
  finding.locations = {{line.file, line.line}};
  return finding;
}

Finding uncoalesced_note(const Access& access) {
  // Lanes up to 16 bytes apart are what a thread with a few neighbouring floats of its own gives.
  const bool short_stride = access.cost <= 4 * access.ideal + access.requests;
  return {
      .kind = "uncoalesced",
      .message = fmt::format("each warp's {} touches {} sectors where {} would hold its data",
                             access.operation, one_decimal(access.cost / access.requests),
                             one_decimal(access.ideal / access.requests)),
      .help = short_stride
                  ? "let threads with consecutive threadIdx.x use consecutive addresses. If a "
                    "thread takes "
                    "2 or 4 neighbours so as to reuse them, keep that, and move them as one float2 "
                    "or float4 where they are aligned"
                  : "let threads with consecutive threadIdx.x use consecutive addresses; where the "
                    "layout forbids it, reorder the data in shared memory",
      .learn_more = "/glossary/memory-coalescing"};
}

Finding bank_conflict_note(const Access& access, const LineCounters& line) {
  const std::uint64_t conflicts =
      line.counters[Counter::kSharedLoadConflicts] + line.counters[Counter::kSharedStoreConflicts];
  const bool between_rows = 2 * line.symptoms[Symptom::kConflictsBetweenRows] > conflicts;
  return {
      .kind = "bank-conflict",
      .message = fmt::format("each warp's shared {} takes {} turns at the banks instead of {}",
                             access.operation, one_decimal(access.cost / access.requests),
                             one_decimal(access.ideal / access.requests)),
      .help =
          between_rows
              ? "a warp covers pieces of several rows here, and they share banks, which padding by "
                "one does not cure; give "
                "a warp 32 words of one row, or make a row's length an odd multiple of a piece's, "
                "such as 48 for 16"
              : "words that lie a multiple of 32 apart share a bank; let consecutive threads use "
                "consecutive words, or pad each row of a 2-D array by one element",
      .learn_more = "/glossary/bank-conflict"};
}

Finding constant_lookup_note(const LineCounters& line) {
  const double turns = ratio(line.symptoms[Symptom::kSplitConstantTurns],
                             line.symptoms[Symptom::kSplitConstantLoads]);
  return {.kind = "constant-lookup",
          .message = fmt::format(
              "a warp asks constant memory for {} addresses, and is served one at a time",
              one_decimal(turns)),
          .help =
              "the estimate leaves this out. Let all lanes use the same index, or keep the table "
              "in shared or global memory",
          .learn_more = "/glossary/constant-memory"};
}

Finding local_array_note(const Kernel& kernel) {
  return {.kind = "local-array",
          .message =
              fmt::format("this reads local memory, not registers; a thread keeps {} bytes there",
                          with_commas(kernel.total.occupancy.local_bytes)),
          .help =
              "an array stays in registers only if every index is "
              "known when compiling: "
              "give its loops fixed lengths and #pragma unroll, and move values along instead of "
              "rotating an index",
          .learn_more = "/glossary/local-memory"};
}

Finding spill_note(const Kernel& kernel) {
  return {.kind = "register-spill",
          .message = fmt::format(
              "with {} registers, a thread of this kernel spills {} bytes to local memory",
              kernel.total.occupancy.registers, with_commas(spilled_bytes(kernel))),
          .help =
              "the counts and the estimate leave this out. Loosen __launch_bounds__ or "
              "-maxrregcount, or give a thread less to hold",
          .learn_more = "/glossary/register-spill"};
}

Finding divergence_note(const LineCounters& line) {
  return {.kind = "divergence",
          .message = fmt::format("only {} of a warp's 32 lanes are active here, on average",
                                 one_decimal(active_lanes(line.counters))),
          .help =
              "a warp runs each side of a branch in turn while its other lanes wait; give the "
              "same work to consecutive threads, so that whole warps go the same way",
          .learn_more = "/glossary/warp-divergence"};
}

Finding small_blocks_note(const Kernel& kernel) {
  return {
      .kind = "small-blocks",
      .message = fmt::format("blocks this small fill only {} of a warp's 32 lanes",
                             one_decimal(possible_lanes(kernel))),
      .help = "a warp never spans two blocks; use a multiple of 32 threads a block, such as 256",
      .learn_more = "/glossary/thread-block"};
}

// A handful of small blocks is a demonstration, not a workload.
bool has_small_blocks(const Kernel& kernel) {
  return possible_lanes(kernel) <= kWarpSize / 2 && ratio(kernel.blocks, kernel.launches) >= 64;
}

bool is_significant(std::uint64_t extra_turns, const Kernel& kernel) {
  return ratio(extra_turns, kernel.total.counters[Counter::kWarpInstructions]) >= kSignificantShare;
}

bool has_constant_lookups(const LineCounters& line, const Kernel& kernel) {
  return is_significant(
      line.symptoms[Symptom::kSplitConstantTurns] - line.symptoms[Symptom::kSplitConstantLoads],
      kernel);
}

// The line that reads local memory most, if the kernel reads it much.
const LineCounters* busiest_local_reader(const Kernel& kernel) {
  // ptxas can still find registers for what the PTX has in local memory.
  if (kernel.total.occupancy.local_bytes == 0) return nullptr;
  const LineCounters* busiest = nullptr;
  std::uint64_t most = 0;
  std::uint64_t all = 0;
  for (const LineCounters& line : kernel.total.lines) {
    if (!is_users_line(line)) continue;
    const std::uint64_t loads = line.symptoms[Symptom::kLocalLoads];
    all += loads;
    if (loads <= most) continue;
    most = loads;
    busiest = &line;
  }
  return all > kHarmlessLocalLoadsPerWarp * kernel.warps && is_significant(all, kernel) ? busiest
                                                                                        : nullptr;
}

}  // namespace

std::vector<Access> accesses(const Counters& counters) {
  using enum Counter;
  const auto count = [&](Counter counter) { return static_cast<double>(counters[counter]); };
  std::vector<Access> all{
      {false, "load", count(kGlobalLoadRequests), count(kGlobalLoadSectors),
       count(kGlobalLoadIdealSectors)},
      {true, "load", count(kSharedLoadRequests), count(kSharedLoadWavefronts),
       count(kSharedLoadWavefronts) - count(kSharedLoadConflicts)},
      {true, "store", count(kSharedStoreRequests), count(kSharedStoreWavefronts),
       count(kSharedStoreWavefronts) - count(kSharedStoreConflicts)},
      {false, "store", count(kGlobalStoreRequests), count(kGlobalStoreSectors),
       count(kGlobalStoreIdealSectors)},
  };
  std::erase_if(all, [](const Access& access) { return access.requests == 0; });
  return all;
}

double active_lanes(const Counters& counters) {
  return ratio(counters[Counter::kThreadInstructions], counters[Counter::kWarpInstructions]);
}

bool is_users_line(const LineCounters& line) {
  return line.line > 0 && !line.file.empty() && !is_library_file(line.file);
}

bool is_poor(const Access& access, const Kernel& kernel) {
  double kernel_cost = 0;
  for (const Access& whole : accesses(kernel.total.counters)) {
    if (whole.shared == access.shared) kernel_cost += whole.cost;
  }
  // A misaligned row, or a broadcast of two values, costs a sector or two more and is fine.
  const double tolerated = access.shared ? 0 : 2 * access.requests;
  return access.cost >= 1.5 * access.ideal && access.excess() > tolerated &&
         access.excess() >= kSignificantShare * kernel_cost;
}

bool has_idle_lanes(const LineCounters& line, const Kernel& kernel) {
  // A ragged last warp diverges once or twice a launch, and `if (threadIdx.x == 0)` once a block.
  const Counters& total = kernel.total.counters;
  const std::uint64_t divergent = total[Counter::kDivergentBranches];
  const bool diverges_widely = divergent >= 4 * kernel.launches && 4 * divergent >= kernel.warps;
  const double slots =
      possible_lanes(kernel) * static_cast<double>(total[Counter::kWarpInstructions]);
  return diverges_widely && active_lanes(line.counters) <= 0.6 * possible_lanes(kernel) &&
         idle_lane_slots(line, kernel) >= kSignificantShare * slots;
}

std::vector<Finding> advise(const Kernel& kernel) {
  std::vector<Finding> notes;
  const LineCounters* idlest = nullptr;
  for (const LineCounters& line : kernel.total.lines) {
    if (!is_users_line(line)) continue;
    for (const Access& access : accesses(line.counters)) {
      if (!is_poor(access, kernel)) continue;
      notes.push_back(note_on(
          line, access.shared ? bank_conflict_note(access, line) : uncoalesced_note(access)));
    }
    if (has_constant_lookups(line, kernel))
      notes.push_back(note_on(line, constant_lookup_note(line)));
    if (has_idle_lanes(line, kernel) &&
        (idlest == nullptr || idle_lane_slots(line, kernel) > idle_lane_slots(*idlest, kernel))) {
      idlest = &line;
    }
  }
  // One branch idles lanes on every line under it, so one note serves them all.
  if (idlest != nullptr) notes.push_back(note_on(*idlest, divergence_note(*idlest)));

  const auto& lines = kernel.total.lines;
  const auto first_line = std::find_if(lines.begin(), lines.end(), is_users_line);
  if (first_line == lines.end()) return notes;
  if (has_small_blocks(kernel)) notes.push_back(note_on(*first_line, small_blocks_note(kernel)));

  // With -G, the compiler leaves in local memory what it would otherwise keep in registers.
  if (kernel.total.for_debugging) return notes;
  if (const LineCounters* reader = busiest_local_reader(kernel)) {
    notes.push_back(note_on(*reader, local_array_note(kernel)));
  }
  if (spilled_bytes(kernel) > kHarmlessSpillBytes) {
    // The spills have no line of their own, and hurt most where the kernel works most.
    const auto work = [](const LineCounters& line) {
      return std::pair(is_users_line(line), line.counters[Counter::kWarpInstructions]);
    };
    notes.push_back(note_on(*std::ranges::max_element(lines, {}, work), spill_note(kernel)));
  }
  return notes;
}

}  // namespace warpwise::report
