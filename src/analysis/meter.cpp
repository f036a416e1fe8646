#include "analysis/meter.hpp"

#include <algorithm>
#include <cstring>

#include "analysis/access_cost.hpp"
#include "analysis/wording.hpp"
#include "sim/context.hpp"

namespace warpwise::analysis {
namespace {

constexpr std::uint64_t kStepsPerBlock = 16;
constexpr std::uint64_t kStepsPerWarp = 8;
constexpr std::uint64_t kStepsPerMeeting = 8;
constexpr std::uint64_t kStepsPerAccess = 4;
constexpr std::uint64_t kCyclesPerInstruction = 4;

constexpr std::uint64_t kMeetingsPerCount = 1024;

// Some instructions take far longer to simulate than the rest. The first match counts.
std::uint64_t steps_of(std::string_view mnemonic) {
  constexpr auto kDearParts =
      std::to_array<std::pair<std::string_view, unsigned>>({{"wmma.load", 40},
                                                            {"wmma.store", 40},
                                                            {"mma.", 400},
                                                            {"membar", 500},
                                                            {"fence", 500},
                                                            {".acq", 300},
                                                            {".release", 300},
                                                            {"tex.", 40},
                                                            {"tld4.", 40},
                                                            {"f16", 20},
                                                            {"e4m3", 20},
                                                            {"e5m2", 20},
                                                            {".approx", 8},
                                                            {".rz", 8},
                                                            {".rm", 8},
                                                            {".rp", 8}});
  for (const auto& [part, steps] : kDearParts) {
    if (mnemonic.find(part) != std::string_view::npos) return steps;
  }
  return 1;
}

bool fetches_texels(std::string_view mnemonic) {
  return mnemonic.starts_with("tex.") || mnemonic.starts_with("tld4.");
}

}  // namespace

Meter::Meter(sim::Device& device, const sim::Program& program, MeterTotals& totals)
    : device_(device), program_(program), totals_(totals), sites_(program.sites.size()) {
  for (std::size_t i = 0; i < sites_.size(); ++i)
    sites_[i].steps_each = steps_of(program.sites[i].mnemonic);
}

void Meter::add_steps(std::uint64_t steps) {
  totals_.steps += steps;
  if (totals_.is_exhausted()) device_.interrupted = true;
}

void Meter::count_instructions(const std::vector<sim::SiteTally>& tallies) {
  std::uint64_t steps = 0;
  for (std::size_t i = 0; i < sites_.size(); ++i) steps += tallies[i].warps * sites_[i].steps_each;
  add_steps(steps - instruction_steps_);
  instruction_steps_ = steps;
}

void Meter::on_preemption(const sim::Context& context) { count_instructions(context.tallies); }

void Meter::on_block_start(const sim::WarpId& block) {
  if (block.seat >= accesses_by_seat_.size()) accesses_by_seat_.resize(block.seat + 1);
  accesses_by_seat_[block.seat] = {};
  add_steps(kStepsPerBlock);
}

// A loop of barriers is never preempted, so the instructions are also counted here now and then.
void Meter::on_meeting(const sim::WarpId& /*warp*/, const sim::MeetingEvent& event) {
  add_steps(kStepsPerMeeting);
  if (++meetings_ % kMeetingsPerCount == 0) count_instructions(event.context.tallies);
}

void Meter::on_exit(const sim::WarpId& /*warp*/, sim::LaneMask /*lanes*/) {
  add_steps(kStepsPerWarp);
}

void Meter::on_access(const sim::WarpId& warp, const sim::AccessEvent& event) {
  const bool is_atomic = event.kind == sim::AccessKind::kAtomic;
  const bool by_lane = is_atomic || !event.addresses.is_regular();
  add_steps(kStepsPerAccess + (by_lane ? std::popcount(event.lanes) : 0));
  if (is_atomic) note_atomic(event);
  if (event.space == ptx::Space::kGlobal) note_global(warp, event);
  if (event.kind == sim::AccessKind::kLoad && !totals_.values_not_loaded.empty()) {
    note_values(event);
  }
}

void Meter::note_atomic(const sim::AccessEvent& event) {
  SiteCosts& costs = sites_[event.site];
  if (event.space == ptx::Space::kShared) {
    costs.shared_atomics += std::popcount(event.lanes);
    costs.shared_atomic_requests += 1;
    costs.shared_atomic_conflicts += shared_cost(event).conflicts;
  } else {
    costs.global_atomics += std::popcount(event.lanes);
    costs.global_atomic_requests += 1;
    costs.global_atomic_sectors += global_cost(event).sectors;
  }
}

void Meter::note_global(const sim::WarpId& warp, const sim::AccessEvent& event) {
  sim::Lanes<std::uint32_t>& by_lane = accesses_by_seat_[warp.seat][warp.warp];
  for (const unsigned lane : sim::EachLane{event.lanes}) {
    ++accesses_;
    busiest_thread_ = std::max(busiest_thread_, ++by_lane[lane]);
    const sim::Address address = event.addresses[lane];
    if (!sim::is_device_address(address)) note_host_memory(event, address);
  }
}

// Pinned and managed memory carry data to and from the host as well as a copy does.
void Meter::note_host_memory(const sim::AccessEvent& event, sim::Address address) {
  SiteCosts& costs = sites_[event.site];
  if (event.kind != sim::AccessKind::kStore && host_places_read_.insert(address).second) {
    costs.bytes_from_host += event.size;
  }
  if (event.kind != sim::AccessKind::kLoad && host_places_written_.insert(address).second) {
    costs.bytes_to_host += event.size;
  }
}

void Meter::note_values(const sim::AccessEvent& event) {
  if (event.span == nullptr || event.span->region == nullptr) return;
  for (const unsigned lane : sim::EachLane{event.lanes}) {
    std::uint32_t word = 0;
    for (unsigned offset = 0; offset < event.size; offset += sizeof word) {
      const sim::Address address = (event.addresses[lane] + offset) / sizeof word * sizeof word;
      if (!event.span->holds(address, sizeof word)) continue;
      std::memcpy(&word, event.span->at(address), sizeof word);
      totals_.values_not_loaded.erase(word);
    }
  }
}

std::vector<report::Spending> Meter::spendings(const sim::Launch& launch) const {
  namespace item = report::item;
  std::vector<report::Spending> all{
      {std::string(item::kDepth), {}, launch.totals().longest_warp_cycles / kCyclesPerInstruction},
      {std::string(item::kThreadAccesses), {}, accesses_},
      {std::string(item::kBusiestThreadAccesses), {}, busiest_thread_}};
  for (std::size_t i = 0; i < sites_.size(); ++i) {
    const sim::Site& site = program_.sites[i];
    const sim::SiteTally& tally = launch.tallies()[site.tallied_at];
    if (tally.warps == 0) continue;
    const report::Location at = located(program_.sources[site.source], "");
    const auto add = [&](std::string_view name, std::uint64_t amount) {
      if (amount != 0) all.push_back({std::string(name), at, amount});
    };
    const SiteCosts& costs = sites_[i];
    add(std::string(item::kPtx).append(site.mnemonic), tally.warps);
    add(item::kIdleLanes, tally.warps * sim::kWarpSize - tally.threads);
    add(item::kTextureFetches, fetches_texels(site.mnemonic) ? tally.threads : 0);
    add(item::kGlobalAtomics, costs.global_atomics);
    add(item::kGlobalAtomicRequests, costs.global_atomic_requests);
    add(item::kGlobalAtomicSectors, costs.global_atomic_sectors);
    add(item::kSharedAtomics, costs.shared_atomics);
    add(item::kSharedAtomicRequests, costs.shared_atomic_requests);
    add(item::kSharedAtomicConflicts, costs.shared_atomic_conflicts);
    add(item::kBytesToDevice, costs.bytes_from_host);
    add(item::kBytesToHost, costs.bytes_to_host);
  }
  return all;
}

}  // namespace warpwise::analysis
