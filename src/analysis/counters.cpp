#include "analysis/counters.hpp"

#include <map>

#include "analysis/access_cost.hpp"
#include "analysis/wording.hpp"

namespace warpwise::analysis {

using report::Counter;
using report::Symptom;

// A line mostly repeats its pattern, only further on, and then costs what it did before.
template <typename Cost>
const Cost& CounterObserver::remembered(const sim::AccessEvent& event, Last<Cost>& last,
                                        Cost (*cost_of)(const sim::AccessEvent&)) {
  const auto& [low, high] = event.addresses.halves;
  const Pattern pattern{high - low, static_cast<unsigned>(low % kSectorBytes),
                        event.addresses.step};
  if (!event.addresses.is_regular()) {
    last = {std::nullopt, cost_of(event)};
  } else if (last.pattern != pattern) {
    last = {pattern, cost_of(event)};
  }
  return last.cost;
}

void CounterObserver::on_divergence(const sim::WarpId& /*warp*/, sim::u32 site) {
  // The simulator also branches around some guarded instructions, where the card does not.
  if (program_.sites[site].category == sim::Site::Category::kBranch) {
    ++sites_[site][Counter::kDivergentBranches];
  }
}

void CounterObserver::on_access(const sim::WarpId& /*warp*/, const sim::AccessEvent& event) {
  report::Counters& counters = sites_[event.site];
  const bool loads = event.kind == sim::AccessKind::kLoad;
  const sim::u64 lanes = event.addresses.is_regular() ? sim::kWarpSize : std::popcount(event.lanes);
  if (event.kind == sim::AccessKind::kAtomic) {
    counters[Counter::kAtomics] += lanes;
  } else if (event.space == ptx::Space::kGlobal) {
    const GlobalCost& cost = remembered(event, last_global_[event.site], global_cost);
    ++counters[loads ? Counter::kGlobalLoadRequests : Counter::kGlobalStoreRequests];
    counters[loads ? Counter::kGlobalLoadSectors : Counter::kGlobalStoreSectors] += cost.sectors;
    counters[loads ? Counter::kGlobalLoadIdealSectors : Counter::kGlobalStoreIdealSectors] +=
        cost.ideal_sectors;
    counters[loads ? Counter::kGlobalLoadBytes : Counter::kGlobalStoreBytes] += lanes * event.size;
  } else if (event.space == ptx::Space::kShared) {
    const SharedCost& cost = remembered(event, last_shared_[event.site], shared_cost);
    ++counters[loads ? Counter::kSharedLoadRequests : Counter::kSharedStoreRequests];
    counters[loads ? Counter::kSharedLoadWavefronts : Counter::kSharedStoreWavefronts] +=
        cost.wavefronts;
    counters[loads ? Counter::kSharedLoadConflicts : Counter::kSharedStoreConflicts] +=
        cost.conflicts;
    if (cost.along_rows) symptoms_[event.site][Symptom::kConflictsBetweenRows] += cost.conflicts;
  } else if (event.space == ptx::Space::kLocal) {
    // The simulator passes a call's arguments in local memory, where a card uses registers.
    if (loads && !program_.sites[event.site].mnemonic.starts_with("ld.param")) {
      ++symptoms_[event.site][Symptom::kLocalLoads];
    }
  } else if (const unsigned turns = constant_turns(event); turns > 1) {
    // A kernel's parameters are in constant memory too.
    symptoms_[event.site][Symptom::kSplitConstantLoads] += 1;
    symptoms_[event.site][Symptom::kSplitConstantTurns] += turns;
  }
}

void CounterObserver::add_to(report::Launch& launch,
                             const std::vector<sim::SiteTally>& tallies) const {
  std::vector<report::Counters> by_source(program_.sources.size());
  std::vector<report::Symptoms> symptoms_by_source(by_source.size());
  for (std::size_t i = 0; i < sites_.size(); ++i) {
    report::Counters counters = sites_[i];
    const sim::Site& site = program_.sites[i];
    const sim::SiteTally& tally = tallies[site.tallied_at];
    counters[Counter::kWarpInstructions] = tally.warps;
    counters[Counter::kThreadInstructions] = tally.threads;
    counters[Counter::kFlops] = site.flops * (tally.threads - tally.idle_threads);
    if (site.category == sim::Site::Category::kBranch) counters[Counter::kBranches] = tally.warps;
    if (site.category == sim::Site::Category::kBarrier) counters[Counter::kBarriers] = tally.warps;
    by_source[site.source] += counters;
    symptoms_by_source[site.source] += symptoms_[i];
  }

  std::map<std::pair<std::string_view, sim::u32>, report::LineCounters> by_line;
  for (std::size_t i = 0; i < by_source.size(); ++i) {
    if (by_source[i][Counter::kWarpInstructions] == 0) continue;
    launch.counters += by_source[i];
    const sim::SourceLine line = user_line(program_.sources[i]);
    if (line.file == nullptr) continue;
    report::LineCounters& sums = by_line[{*line.file, line.line}];
    sums.counters += by_source[i];
    sums.symptoms += symptoms_by_source[i];
  }
  for (const auto& [place, sums] : by_line) {
    launch.lines.push_back(
        {std::string(place.first), static_cast<int>(place.second), sums.counters, sums.symptoms});
  }
  for (const sim::Function& function : program_.functions) {
    launch.declared_local_bytes += function.local_bytes;
  }
  launch.for_debugging = program_.for_debugging;
}

}  // namespace warpwise::analysis
