#include "analysis/estimate/demand_observer.hpp"

#include <algorithm>

#include "analysis/shadow.hpp"
#include "sim/access.hpp"

namespace warpwise::analysis {
namespace {

using report::Demand;
using sim::u32;
using sim::u64;

constexpr u64 kL1AndSharedBytes = 256 << 10;

// Atomics on neighbouring addresses wait in one queue, which serves a sector at a time.
constexpr u64 kBytesPerAtomicQueue = 512;
constexpr u64 kAtomicQueues = 1021;

u32 l1_sectors_per_warp(const sim::Kernel& kernel, const sim::LaunchConfig& config, u32 warps) {
  const u64 at_once = std::min<u64>(config.grid.volume(), config.resident_blocks);
  const u64 blocks =
      std::max<u64>(1, (at_once + sim::kMultiprocessors - 1) / sim::kMultiprocessors);
  const u64 shared = blocks * (kernel.static_shared_bytes + config.dynamic_shared_bytes);
  const u64 left = kL1AndSharedBytes - std::min(shared, kL1AndSharedBytes);
  return static_cast<u32>(left / kSectorBytes / (blocks * warps));
}

// Calls visit(line, sectors) once for each line of an allocation that an access reaches.
template <typename Visit>
void for_each_line_in_span(const sim::AccessEvent& event, Visit visit) {
  std::array<u64, sim::kWarpSize> lines;
  std::array<SectorMask, sim::kWarpSize> sectors;
  unsigned count = 0;
  u64 hashes_seen = 0;
  const u64 first_line = event.span->begin / kLineBytes;
  const auto add = [&](sim::Address address) {
    const u64 line = address / kLineBytes - first_line;
    const u64 hash = u64{1} << (sim::fold(line, 0) >> 58);
    unsigned after = (hashes_seen & hash) != 0 ? count : 0;
    while (after > 0 && lines[after - 1] != line) --after;
    if (after == 0) {
      hashes_seen |= hash;
      lines[count] = line;
      sectors[count] = 0;
      after = ++count;
    }
    sectors[after - 1] |= 1U << address % kLineBytes / kSectorBytes;
  };
  if (event.addresses.is_regular()) {
    for (const sim::Address half : event.addresses.halves) {
      const sim::Address end = half + event.addresses.half_bytes(event.size);
      for (sim::Address at = half - half % kSectorBytes; at < end; at += kSectorBytes) add(at);
    }
  } else {
    for (const unsigned lane : sim::EachLane{event.lanes}) add((*event.addresses.scattered)[lane]);
  }
  CachedLines& cached = shadow_of(*event.span->region).lines;
  for (unsigned i = 0; i < count; ++i) visit(cached[lines[i]], sectors[i]);
}

template <typename Visit>
void for_each_line(const sim::AccessEvent& event, Visit visit) {
  sim::for_each_span(event,
                     [&](const sim::AccessEvent& part) { for_each_line_in_span(part, visit); });
}

bool adds_one(const sim::AccessEvent& event, const sim::Site& site) {
  const sim::Operand value = event.op->operands.back();
  return site.mnemonic.find(".add.") != std::string_view::npos &&
         value.bank == sim::Bank::kConstants && sim::read_lane(*event.context, value, 0) == 1;
}

bool starts_on_quads(const sim::AccessEvent& event) {
  for (const unsigned lane : sim::EachLane{event.lanes}) {
    if ((event.addresses[lane] - event.op->memory.offset) % 16 != 0) return false;
  }
  return true;
}

}  // namespace

report::Demands unobserved_demands(const sim::Launch& launch) {
  const sim::Launch::Totals totals = launch.totals();
  report::Demands demands;
  demands[Demand::kBlocks] = launch.config().grid.volume();
  demands[Demand::kBlocksAtOnce] =
      std::min<u64>(demands[Demand::kBlocks], launch.config().resident_blocks);
  demands[Demand::kDramReadSectors] = totals.global_bytes / kSectorBytes;
  demands[Demand::kInstructions] = totals.operations;
  demands[Demand::kChainCycles] = totals.all_blocks_cycles;
  demands[Demand::kLongestChainCycles] = totals.longest_warp_cycles;
  return demands;
}

DemandObserver::DemandObserver(EstimateMemory& memory, const sim::Kernel& kernel,
                               const sim::LaunchConfig& config)
    : memory_(memory),
      program_(*kernel.program),
      costs_(memory.costs.try_emplace(kernel.program, program_).first->second),
      warps_per_block_(sim::round_up(config.block.volume(), sim::kWarpSize) / sim::kWarpSize),
      l1_sectors_per_warp_(l1_sectors_per_warp(kernel, config, warps_per_block_)),
      alignments_(program_.sites.size()) {}

u64 DemandObserver::Seat::longest_wait() const {
  u64 longest = 0;
  for (const WarpState& warp : warps) longest = std::max(longest, warp.waited);
  return longest;
}

void DemandObserver::on_block_start(const sim::WarpId& block) {
  if (block.seat >= seats_.size()) seats_.resize(block.seat + 1);
  Seat& seat = seats_[block.seat];
  const u64 waited = seat.longest_wait();
  demands_[Demand::kWaitCycles] += waited;
  demands_[Demand::kLongestWaitCycles] = std::max(demands_[Demand::kLongestWaitCycles], waited);
  seat.first_reader = ++memory_.blocks_started * sim::kWarpSize;
  seat.warps.assign(warps_per_block_, {});
}

void DemandObserver::on_barrier_release(const sim::WarpId& block, unsigned /*barrier*/) {
  Seat& seat = seats_[block.seat];
  const u64 waited = seat.longest_wait();
  for (WarpState& warp : seat.warps) warp.waited = waited;
}

void DemandObserver::on_fence(const sim::WarpId& warp, const sim::FenceEvent& event) {
  if (event.scope < sim::Scope::kDevice) return;
  seats_[warp.seat].warps[warp.warp].waited += static_cast<u64>(h100::kL2Cycles);
}

void DemandObserver::on_access(const sim::WarpId& warp, const sim::AccessEvent& event) {
  const bool is_atomic = event.kind == sim::AccessKind::kAtomic;
  if (event.space == ptx::Space::kGlobal) {
    if (event.kind == sim::AccessKind::kStore) return store(event);
    wait(seats_[warp.seat].warps[warp.warp], event,
         is_atomic ? global_atomic(event) : load(warp, event));
  } else if (event.space == ptx::Space::kShared) {
    if (is_atomic) return shared_atomic(event);
    Alignment& alignment = alignments_[event.site];
    if (alignment != Alignment::kUnknown) return;
    const bool joins = costs_.by_site[event.site].may_join && starts_on_quads(event);
    alignment = joins ? Alignment::kAligned : Alignment::kUnaligned;
  }
}

// A block finds in the L1 cache what its other warps have loaded, because on a card they run side
// by side. A warp finds its own loads there until it has filled its share of the cache.
double DemandObserver::load(const sim::WarpId& warp, const sim::AccessEvent& event) {
  Seat& seat = seats_[warp.seat];
  u32& fetched = seat.warps[warp.warp].fetched;
  const u32 reader = seat.first_reader + warp.warp;
  const bool skips_l1 =
      event.ordering != sim::Ordering::kWeak || costs_.by_site[event.site].skips_l1;
  unsigned from_l2 = 0;
  unsigned from_dram = 0;
  for_each_line(event, [&](CachedLine& line, SectorMask sectors) {
    ++demands_[Demand::kL1Wavefronts];
    const bool kept = line.reader == reader ? fetched - line.read_at <= l1_sectors_per_warp_
                                            : line.reader - seat.first_reader < sim::kWarpSize;
    if (!kept || skips_l1) line.in_l1 = 0;
    const SectorMask missing = sectors & ~line.in_l1;
    line.in_l1 |= sectors;
    line.reader = reader;
    line.read_at = fetched;
    if (missing == 0) return;
    ++demands_[Demand::kL2ReadLines];
    from_l2 += count_of(missing);
    from_dram += memory_.l2.read(line, missing);
  });
  fetched += from_l2;
  demands_[Demand::kL2ReadSectors] += from_l2;
  demands_[Demand::kDramReadSectors] += from_dram;
  return from_dram > 0 ? h100::kDramCycles : from_l2 > 0 ? h100::kL2Cycles : h100::kL1Cycles;
}

void DemandObserver::store(const sim::AccessEvent& event) {
  for_each_line(event, [&](CachedLine& line, SectorMask sectors) {
    ++demands_[Demand::kL1Wavefronts];
    ++demands_[Demand::kL2WriteLines];
    demands_[Demand::kL2WriteSectors] += count_of(sectors);
    demands_[Demand::kDramWriteSectors] += memory_.l2.write(line, sectors);
  });
}

// A sector is served once for each lane that asks for its busiest word.
double DemandObserver::global_atomic(const sim::AccessEvent& event) {
  unsigned from_dram = 0;
  for_each_line(event, [&](CachedLine& line, SectorMask sectors) {
    ++demands_[Demand::kL1Wavefronts];
    from_dram += memory_.l2.read(line, sectors);
    demands_[Demand::kDramWriteSectors] += memory_.l2.write(line, sectors);
  });
  demands_[Demand::kDramReadSectors] += from_dram;

  atomic_queues_ns_.resize(kAtomicQueues);
  sim::Lanes<sim::Address> sorted;
  const unsigned lanes = sort_addresses(event, sorted);
  const unsigned count = costs_.by_site[event.site].is_combined ? 1 : lanes;
  const bool is_float = ptx::is_float(event.op->modifiers.type);
  const bool on_one_word = sorted[0] == sorted[lanes - 1];
  const double turn_ns =
      is_float && on_one_word ? h100::kQueuedFloatAtomicNs : h100::kQueuedAtomicNs;
  for (unsigned i = 0, on_word = 0, turns = 0; i < count; ++i) {
    if (i > 0 && sorted[i] != sorted[i - 1]) on_word = 0;
    if (i > 0 && sorted[i] / kSectorBytes != sorted[i - 1] / kSectorBytes) turns = 0;
    if (++on_word <= turns) continue;
    ++turns;
    ++demands_[Demand::kAtomicSectors];
    // Pinned memory lies at another address in each run, so only the offset may count.
    const sim::Span& span = sim::global_span(*event.context, *event.op, sorted[i]);
    const u64 queue = span.size + (sorted[i] - span.begin) / kBytesPerAtomicQueue;
    atomic_queues_ns_[queue % kAtomicQueues] += turn_ns;
  }
  return from_dram > 0 ? h100::kDramCycles : h100::kL2Cycles;
}

// Lanes on one bank take turns, also on one word, unless they are combined or only count.
void DemandObserver::shared_atomic(const sim::AccessEvent& event) {
  if (costs_.by_site[event.site].is_combined || adds_one(event, program_.sites[event.site])) {
    demands_[Demand::kSharedAtomicWavefronts] += shared_cost(event).wavefronts;
    return;
  }
  std::array<sim::u8, sim::kWarpSize> on_bank{};
  for (const unsigned lane : sim::EachLane{event.lanes}) {
    ++on_bank[event.addresses[lane] / 4 % on_bank.size()];
  }
  demands_[Demand::kSharedAtomicWavefronts] += *std::max_element(on_bank.begin(), on_bank.end());
  if (!ptx::is_float(event.op->modifiers.type)) return;

  // Shared memory cannot add floats, so each lane tries a compare-and-swap until it succeeds.
  sim::Lanes<sim::Address> sorted;
  const unsigned count = sort_addresses(event, sorted);
  unsigned retries = 0;
  for (unsigned i = 1; i < count; ++i) retries += sorted[i] == sorted[i - 1 - retries] ? 1 : 0;
  demands_[Demand::kSharedAtomicRetries] += retries;
}

// A batch takes as long as its slowest load.
void DemandObserver::wait(WarpState& warp, const sim::AccessEvent& event, double cycles) {
  const u32 number = costs_.by_site[event.site].batch;
  if (number == 0) return;
  Batch& batch = warp.batches[number % warp.batches.size()];
  const auto run = static_cast<u32>(event.context->tallies[event.site].warps);
  const bool goes_on =
      batch.number == number &&
      (event.site == batch.last_site ? run == batch.last_run : event.site > batch.last_site);
  const u32 before = goes_on ? batch.cycles : 0;
  batch = {number, event.site, run, std::max(before, static_cast<u32>(cycles))};
  warp.waited += batch.cycles - before;
}

report::Demands DemandObserver::demands(const sim::Launch& launch,
                                        const CounterObserver& counters) const {
  const report::Demands plain = unobserved_demands(launch);
  report::Demands all = demands_;
  all[Demand::kBlocks] = plain[Demand::kBlocks];
  all[Demand::kBlocksAtOnce] = plain[Demand::kBlocksAtOnce];
  for (const double ns : atomic_queues_ns_) {
    all[Demand::kAtomicQueueNs] = std::max(all[Demand::kAtomicQueueNs], static_cast<u64>(ns));
  }
  for (const Seat& seat : seats_) {
    all[Demand::kWaitCycles] += seat.longest_wait();
    all[Demand::kLongestWaitCycles] =
        std::max(all[Demand::kLongestWaitCycles], seat.longest_wait());
  }

  u64 chain_cycles = 0;
  for (u32 i = 0; i < program_.sites.size(); ++i) {
    const InstructionCost& cost = costs_.by_site[i];
    const sim::SiteTally& tally = launch.tallies()[program_.sites[i].tallied_at];
    chain_cycles += tally.warps * cost.chain_cycles;
    if (alignments_[i] == Alignment::kAligned) continue;
    all[Demand::kInstructions] += tally.warps * cost.instructions;
    all[Demand::kIntegerInstructions] += tally.warps * cost.integers;
    all[Demand::kDoubleInstructions] += tally.warps * cost.doubles;
    all[Demand::kSpecialInstructions] += tally.warps * cost.specials;
    if (cost.on_tensor_cores) all[Demand::kTensorFlops] += tally.threads * program_.sites[i].flops;
    all[Demand::kSharedWavefronts] += tally.warps * cost.wavefronts + counters.shared_wavefronts(i);
  }

  // The warps' own clocks know which warp of a block is the last, but take all operations as equal.
  // A kernel that watches those clocks must take as long as they say.
  const u64 clock_cycles = launch.totals().operations * sim::kCyclesPerOperation;
  const double scale = costs_.watches_clock || clock_cycles == 0
                           ? 1
                           : static_cast<double>(chain_cycles) / static_cast<double>(clock_cycles);
  for (const Demand chain : {Demand::kChainCycles, Demand::kLongestChainCycles}) {
    all[chain] = static_cast<u64>(scale * static_cast<double>(plain[chain]));
  }
  return all;
}

}  // namespace warpwise::analysis
