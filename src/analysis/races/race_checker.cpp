#include "analysis/races/race_checker.hpp"

#include <algorithm>
#include <cstring>
#include <optional>

#include "analysis/shadow.hpp"
#include "sim/access.hpp"
#include "sim/warp.hpp"

namespace warpwise::analysis {
namespace {

// True if a lane's store leaves the bytes as the earlier store made them.
bool stores_same_value(const sim::AccessEvent& event, const AccessHistory::Overlap& overlap,
                       bool same_instruction) {
  const sim::Op& op = *event.op;
  if (event.context->grid.program.sites[op.site].category != sim::Site::Category::kStore)
    return false;
  const std::size_t size = event.size / op.operands.size();
  const std::byte* memory = event.span->at(event.addresses[overlap.lane]);
  for (const sim::Operand operand : op.operands) {
    const sim::u64 value = sim::read_lane(*event.context, operand, overlap.lane);
    const sim::u64 other = sim::read_lane(*event.context, operand, overlap.earlier_lane);
    if (std::memcmp(&value, same_instruction ? static_cast<const void*>(&other) : memory, size) !=
        0)
      return false;
    memory += size;
  }
  return true;
}

Race::Reach reach_of(const AccessRecord& a, const AccessRecord& b) {
  if (a.launch != b.launch) return Race::Reach::kStreams;
  if (a.block != b.block) return Race::Reach::kGrid;
  return a.warp != b.warp ? Race::Reach::kBlock : Race::Reach::kWarp;
}

// What is wrong with two such accesses if nothing orders them.
std::optional<Race::Kind> objection_between(const AccessRecord& a, const AccessRecord& b) {
  if (a.is_plain() || b.is_plain()) return Race::Kind::kPlain;
  const Race::Reach reach = reach_of(a, b);
  if (reach > Race::Reach::kBlock && std::min(a.scope, b.scope) < sim::Scope::kDevice)
    return Race::Kind::kNarrowScope;
  const bool are_volatile =
      a.ordering == sim::Ordering::kVolatile && b.ordering == sim::Ordering::kVolatile;
  if (reach == Race::Reach::kWarp && are_volatile && a.writes() != b.writes())
    return Race::Kind::kVolatileLanes;
  return std::nullopt;
}

}  // namespace

void RaceChecker::on_block_start(const sim::WarpId& block) {
  order_.start_block(block);
  if (block.seat >= shared_.size()) shared_.resize(block.seat + 1);
  shared_[block.seat].resize(program_.shared_arrays.size());
  for (AccessHistory& array : shared_[block.seat]) array.forget();
}

void RaceChecker::on_barrier_release(const sim::WarpId& block, unsigned barrier) {
  if (!order_.release_barrier(block, barrier)) return;
  for (AccessHistory& array : shared_[block.seat]) array.forget();
}

// PTX promises this only of __syncwarp, but libraries count on it at shuffles and votes too.
void RaceChecker::on_meeting(const sim::WarpId& warp, const sim::MeetingEvent& event) {
  const sim::LaneMask live = event.context.warp->live_lanes();
  for (sim::LaneMask rest = event.context.active; rest != 0;) {
    const unsigned lane = sim::first_lane(rest);
    const sim::LaneMask tile = (event.members[lane] & rest) | sim::kLaneBit[lane];
    order_.meet(warp, tile, live);
    rest &= ~tile;
  }
}

// One site speaks for all on its line, so that an unrolled loop needs no more records than any
// other.
inline sim::u32 RaceChecker::stand_in_for(sim::u32 site) {
  std::optional<sim::u32>& stand_in = stand_ins_[site];
  if (!stand_in) [[unlikely]] {
    const auto [file, line] = user_line(program_.sources[program_.sites[site].source]);
    stand_in = file != nullptr ? site_of_line_.try_emplace({file, line}, site).first->second : site;
  }
  return *stand_in;
}

AccessHistory& RaceChecker::history_of(const sim::WarpId& warp, const sim::AccessEvent& event) {
  if (event.space == ptx::Space::kShared)
    return shared_[warp.seat][sim::shared_array_at(static_cast<sim::u32>(event.span->begin))];
  return shadow_of(*event.span->region).accesses_in(era_);
}

void RaceChecker::on_access(const sim::WarpId& warp, const sim::AccessEvent& event) {
  if (event.space != ptx::Space::kShared && event.space != ptx::Space::kGlobal) return;
  AccessRecord record{.site = stand_in_for(sites_.blamed(*event.context, event.site)),
                      .kind = event.kind,
                      .ordering = event.ordering,
                      .scope = event.scope};
  order_.sign(warp, record);
  if (!record.is_plain()) {
    order_.exchange(warp, event);
    polls_ |= !record.writes();
  }
  sim::for_each_span(event, [&](const sim::AccessEvent& part) {
    history_of(warp, part).add(record, part, overlaps_);
    for (const Overlap& overlap : overlaps_) judge(warp, part, record, overlap);
    overlaps_.clear();
  });

  // The lanes of a matrix load or store also leave it together.
  const sim::LaneMask live =
      event.span == nullptr && event.op->inner != nullptr ? event.context->warp->live_lanes() : 0;
  if (live != 0) order_.meet(warp, live, live);
}

void RaceChecker::judge(const sim::WarpId& warp, const sim::AccessEvent& event,
                        const AccessRecord& record, const Overlap& overlap) {
  const AccessRecord& earlier = overlap.earlier;
  std::optional<Race::Kind> kind = objection_between(earlier, record);
  const bool after_transfer = history_.launches[earlier.launch].program == nullptr;
  if (!kind || (after_transfer && !record.is_plain() && !record.writes())) return;  // or it polls
  const Race::Reach reach = reach_of(earlier, record);
  if (reach == Race::Reach::kWarp && overlap.earlier_lane == overlap.lane) {
    const bool swaps = program_.sites[event.site].update == sim::Site::Update::kCompareAndSwap;
    if (swaps && !earlier.writes()) first_guesses_.insert(earlier.site);
    return;
  }
  const HappensBefore::Order order =
      order_.order(earlier, overlap.earlier_lane, warp, overlap.lane);
  if (order == HappensBefore::Order::kOrdered) return;
  if (order == HappensBefore::Order::kUnfenced) {
    if (kind != Race::Kind::kPlain) return;
    kind = Race::Kind::kUnfenced;
  } else if (!after_transfer && earlier.kind == sim::AccessKind::kStore &&
             record.kind == sim::AccessKind::kStore) {
    const bool same_instruction =
        reach == Race::Reach::kWarp && earlier.site == record.site &&
        overlap.earlier_lane < overlap.lane && sim::has_lane(event.lanes, overlap.earlier_lane) &&
        event.addresses[overlap.earlier_lane] == event.addresses[overlap.lane];
    if (stores_same_value(event, overlap, same_instruction)) kind = Race::Kind::kSameValue;
  }

  Race& race = races_[{{record.site, record.kind, record.is_plain()},
                       {earlier.site, earlier.kind, earlier.is_plain()},
                       history_.launches[earlier.launch].program.get(),
                       *kind,
                       reach}];
  if (race.count++ != 0) return;
  race = {.kind = *kind,
          .reach = reach,
          .sides = {side_of(history_, earlier, overlap.earlier_lane),
                    side_of(history_, record, overlap.lane)},
          .space = event.space,
          .region = described_region(event),
          .element = (event.addresses[overlap.lane] - event.span->begin) / event.size,
          .is_scalar = event.span->size == event.size,
          .count = 1};
}

// CUB sends unwanted items to one spare slot, and Thrust works in place on the strength of a
// relaxed look-back. Their kernels are tested on the cards, and the caller could change nothing.
bool RaceChecker::is_affair_of_library(const Race& race) const {
  const auto is_in_library = [](const Race::Side& side) {
    const sim::SourceLine line = user_line(side.thread.source);
    return line.file != nullptr && report::is_library_file(*line.file);
  };
  const bool is_shared = race.space == ptx::Space::kShared;
  if (is_shared && program_.shared_arrays[sim::shared_array_at(race.region.base)].is_reserved)
    return true;
  return race.reach != Race::Reach::kStreams && (is_shared || polls_) &&
         std::all_of(race.sides.begin(), race.sides.end(), is_in_library);
}

std::vector<report::Finding> RaceChecker::findings(const HostStackOf& host_stack_of) const {
  const auto is_checked_guess = [&](const Race::Side& read, const Race::Side& write) {
    return first_guesses_.contains(read.site) && !write.is_plain;
  };
  std::vector<const Race*> races;
  for (const auto& [key, race] : races_) {
    const auto& [first, second] = race.sides;
    if (!is_checked_guess(first, second) && !is_checked_guess(second, first) &&
        !is_affair_of_library(race))
      races.push_back(&race);
  }
  return race_findings(races, host_stack_of);
}

}  // namespace warpwise::analysis
