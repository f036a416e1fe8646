#include "analysis/races/access_history.hpp"

#include <algorithm>
#include <unordered_set>

namespace warpwise::analysis {
namespace {

using sim::kWarpSize;
using sim::u64;

constexpr unsigned kHistoryPageShift = 12;
constexpr u64 kHistoryPageBytes = u64{1} << kHistoryPageShift;
constexpr unsigned kHalfWarp = sim::LaneAddresses::kHalf;
constexpr unsigned kLargestCell = 16;
constexpr u64 kLargestAccess = 32;
constexpr std::size_t kRecentRecords = 8;
constexpr std::size_t kMostRecordNumbers = std::size_t{1} << 26;

// When a half warp reads one cell, its first and last lane speak for all.
constexpr sim::LaneMask kEndsOfHalves = 0x8001'8001;

// True if a barrier, or the order of a stream, puts `a` before `b`.
bool precedes(const AccessRecord& a, const AccessRecord& b) {
  if (a.launch != b.launch) return a.stream == b.stream && a.launch < b.launch;
  return a.block == b.block && a.time < b.barrier_time;
}

// How much `old` is worth keeping beside `latest`: the more, the fewer accesses come after both.
unsigned worth(const AccessRecord& old, const AccessRecord& latest, bool same_lane) {
  if (precedes(old, latest)) return 0;
  const unsigned distance = old.launch != latest.launch ? 4
                            : old.block != latest.block ? 3
                            : old.warp != latest.warp   ? 2
                            : same_lane                 ? 0
                                                        : 1;
  const bool races_with_more =
      (old.writes() && !latest.writes()) || (old.is_plain() && !latest.is_plain());
  return 2 * distance + (races_with_more ? 1 : 0);
}

}  // namespace

void AccessHistory::forget() {
  floor_ += static_cast<Stamp>(records_.size() << kLaneBits);
  records_.clear();
  deferred_.clear();
  touched_ = written_ = {};
}

inline AccessHistory::Extent AccessHistory::extent_of(const sim::AccessEvent& event) {
  if (event.addresses.is_regular()) {
    const auto [low, high] = std::minmax(event.addresses.halves[0], event.addresses.halves[1]);
    return {low, high + event.addresses.half_bytes(event.size)};
  }
  Extent extent;
  for (const unsigned lane : sim::EachLane{event.lanes})
    extent.add({event.addresses[lane], event.addresses[lane] + event.size});
  return extent;
}

// The list may grow to about the size of the memory that it covers.
bool AccessHistory::has_room_to_defer() {
  std::unordered_set<u64> pages;
  for (std::size_t i = 0; i < deferred_.size(); i += 8)
    pages.insert(deferred_[i].halves[0] >> kHistoryPageShift);
  if (deferred_.size() * sizeof(Deferred) > 2 * pages.size() << kHistoryPageShift) return false;
  deferred_limit_ *= 2;
  return true;
}

void AccessHistory::add(const AccessRecord& record, const sim::AccessEvent& event,
                        std::vector<Overlap>& overlaps) {
  const sim::LaneAddresses& addresses = event.addresses;
  const Extent extent = extent_of(event);
  const bool is_clear = !extent.meets(record.writes() ? touched_ : written_);
  touched_.add(extent);
  if (record.writes()) written_.add(extent);
  const bool halves_clash = record.writes() && extent.end - extent.begin < kWarpSize * event.size;
  if (!is_clear || !addresses.is_regular() || halves_clash)
    return add_now(record, event, !is_clear, overlaps);
  if (deferred_.size() >= deferred_limit_ && !has_room_to_defer())
    return add_now(record, event, true, overlaps);
  deferred_.push_back({record,
                       static_cast<sim::u8>(addresses.step),
                       static_cast<sim::u8>(event.size),
                       {addresses[0], addresses[kHalfWarp]}});
}

void AccessHistory::add_now(const AccessRecord& record, const sim::AccessEvent& event,
                            bool after_deferred, std::vector<Overlap>& overlaps) {
  origin_ = event.span->begin / kLargestAccess * kLargestAccess;
  page_bytes_ =
      std::min(kHistoryPageBytes,
               sim::round_up(event.span->begin + event.span->size - origin_, kLargestAccess));
  if (after_deferred) {
    for (const Deferred& access : deferred_) {
      stamp(access.record, {nullptr, access.halves, access.step}, sim::kAllLanes, {}, access.size,
            overlaps);
    }
    deferred_.clear();
  }
  stamp(record, event.addresses, event.lanes, event.order, event.size, overlaps);
}

inline AccessHistory::Page& AccessHistory::page_at(u64 offset, unsigned cell_shift) {
  const u64 number = offset >> kHistoryPageShift;
  const bool is_at_hand =
      last_page_ != nullptr && last_page_number_ == number && last_page_->cell_shift <= cell_shift;
  return is_at_hand ? *last_page_ : prepare_page(number, cell_shift);
}

// That of lane 0. A warp that loops makes the same few records again and again, and keeps one each.
inline AccessHistory::Stamp AccessHistory::stamp_for(const AccessRecord& record) {
  for (std::size_t i = records_.size(), tries = std::min(i, kRecentRecords); tries-- > 0;) {
    if (records_[--i].warp != record.warp) break;
    if (records_[i] == record) return floor_ + static_cast<Stamp>(i << kLaneBits);
  }
  if (records_.size() >= record_limit_ || floor_ >> kLaneBits >= kMostRecordNumbers)
    drop_unused_records();
  records_.push_back(record);
  return floor_ + static_cast<Stamp>((records_.size() - 1) << kLaneBits);
}

void AccessHistory::stamp(const AccessRecord& record, const sim::LaneAddresses& addresses,
                          sim::LaneMask lanes, sim::LaneOrder order, unsigned size,
                          std::vector<Overlap>& overlaps) {
  const Stamp first = stamp_for(record);
  if (addresses.is_regular() && addresses.step == 0) lanes &= kEndsOfHalves;
  for (unsigned lane = 0; addresses.is_regular() && addresses.step != 0 && lane < kWarpSize;
       lane += kHalfWarp) {
    if (stamp_half(addresses[lane] - origin_, size, first + lane, overlaps))
      lanes &= ~(0xffffU << lane);
  }

  const unsigned cell_shift = std::countr_zero(std::min(size, kLargestCell));
  order.for_each(lanes, [&](unsigned lane) {
    const u64 offset = addresses[lane] - origin_;
    Page& page = page_at(offset, cell_shift);
    const std::size_t begin = offset % kHistoryPageBytes >> page.cell_shift;
    const std::size_t end = begin + (size >> page.cell_shift);
    for (std::size_t cell = begin; cell < end; ++cell) {
      // The other planes hold something only if the first does.
      if (page.stamps[cell] < floor_) {
        page.stamps[cell] = first + lane;
      } else {
        stamp_cell(page, cell, first + lane, overlaps);
      }
    }
  });
}

// Sixteen neighbouring cells often have one history but for the lanes, and then the first decides
// for all. False, with nothing done, if they do not.
bool AccessHistory::stamp_half(u64 offset, unsigned size, Stamp stamp,
                               std::vector<Overlap>& overlaps) {
  Page& page = page_at(offset, std::countr_zero(std::min(size, kLargestCell)));
  const std::size_t cell = offset % kHistoryPageBytes >> page.cell_shift;
  if (size >> page.cell_shift != 1 || cell + kHalfWarp > page.cells) return false;
  const Stamp floor = floor_;
  for (std::size_t at = cell; at < page.stamps.size(); at += page.cells) {
    const Stamp* const old = &page.stamps[at];
    Stamp uneven = old[0] % kWarpSize > kHalfWarp ? 1 : 0;
    Stamp newest = 0;
    for (Stamp i = 0; i < kHalfWarp; ++i) {
      uneven |= old[i] ^ (old[0] + i);
      newest = std::max(newest, old[i]);
    }
    if (newest < floor) break;
    if (uneven != 0) return false;
  }

  const std::size_t known = overlaps.size();
  stamp_cell(page, cell, stamp, overlaps);
  for (std::size_t at = cell; at < page.stamps.size(); at += page.cells) {
    Stamp* const fresh = &page.stamps[at];
    const Stamp lead = fresh[0] < floor ? 0 : fresh[0];
    for (Stamp i = 0; i < kHalfWarp; ++i) fresh[i] = lead + i;
  }
  for (std::size_t overlap = known, end = overlaps.size(); overlap < end; ++overlap) {
    const Overlap lead = overlaps[overlap];
    for (unsigned i = 1; i < kHalfWarp; ++i)
      overlaps.push_back({lead.earlier, lead.earlier_lane + i, lead.lane + i});
  }
  return true;
}

void AccessHistory::stamp_cell(Page& page, std::size_t cell, Stamp stamp,
                               std::vector<Overlap>& overlaps) {
  const AccessRecord& record = record_of(stamp);
  const unsigned lane = stamp % kWarpSize;
  const bool replaces_all = record.is_plain_write();
  const std::size_t end = page.stamps.size();
  std::size_t place = cell;  // of the latest access
  Stamp farthest = 0;
  unsigned best_worth = 0;
  bool resets_own_ticket = false;  // whose atomic has seen those of all threads before it
  for (std::size_t at = cell; at < end && page.stamps[at] >= floor_; at += page.cells) {
    const Stamp old_stamp = page.stamps[at];
    const AccessRecord& old = record_of(old_stamp);
    const bool same_lane = old_stamp % kWarpSize == lane;
    const bool is_own = same_lane && old.warp == record.warp && old.in_block_of(record);
    const bool swaps_own_read = is_own && record.kind == sim::AccessKind::kAtomic && old.is_plain();
    const bool is_atomic = old.kind == sim::AccessKind::kAtomic;
    if ((old.writes() || record.writes()) && (!is_own || swaps_own_read) &&
        !(resets_own_ticket && is_atomic) &&
        !(old.launch == record.launch && precedes(old, record))) {
      overlaps.push_back({old, old_stamp % kWarpSize, lane});
    }
    if (replaces_all) {
      resets_own_ticket = is_own && is_atomic;
      page.stamps[at] = 0;
    } else if (old.is_plain_write()) {
      place += page.cells;
    } else if (precedes(record, old)) {
      return;  // a deferred read that a later one has overtaken
    } else if (const unsigned value = worth(old, record, same_lane); value > best_worth) {
      best_worth = value;
      farthest = old_stamp;
    }
  }
  const std::size_t last = farthest != 0 ? place + page.cells : place;
  if (last >= end && (page.cell_shift != 0 || added_byte_planes_ < kMostAddedBytePlanes)) {
    added_byte_planes_ += page.cell_shift == 0 ? 1 : 0;
    page.stamps.reserve(end + page.cells);
    page.stamps.resize(end + page.cells);
  }
  if (place < page.stamps.size()) page.stamps[place] = stamp;
  if (place + page.cells < page.stamps.size()) page.stamps[place + page.cells] = farthest;
}

AccessHistory::Page& AccessHistory::prepare_page(u64 number, unsigned cell_shift) {
  Page& page = pages_[number];
  if (page.cells == 0 || page.cell_shift > cell_shift) {
    const std::size_t cells = page_bytes_ >> cell_shift;
    const std::size_t parts = page.cells == 0 ? 0 : cells / page.cells;
    std::vector<Stamp> stamps(std::max(cells, page.stamps.size() * parts));
    for (std::size_t i = 0; parts != 0 && i < stamps.size(); ++i)
      stamps[i] = page.stamps[i / parts];

    page = {cell_shift, cells, std::move(stamps)};
  }
  last_page_number_ = number;
  return *(last_page_ = &page);
}

// Keeps the records that some cell names, and numbers them afresh.
void AccessHistory::drop_unused_records() {
  constexpr Stamp kFirst = 1 << kLaneBits;
  std::vector<Stamp> renumbered(records_.size());
  std::vector<AccessRecord> kept;
  for (auto& [number, page] : pages_) {
    for (Stamp& stamp : page.stamps) {
      if (stamp < floor_) {
        stamp = 0;
        continue;
      }
      Stamp& fresh = renumbered[(stamp - floor_) >> kLaneBits];
      if (fresh == 0) {
        fresh = kFirst + static_cast<Stamp>(kept.size() << kLaneBits);
        kept.push_back(record_of(stamp));
      }
      stamp = fresh + stamp % kWarpSize;
    }
  }
  records_ = std::move(kept);
  floor_ = kFirst;
  if (records_.size() > kMostRecordNumbers / 4) forget();
  record_limit_ = std::min(
      kMostRecordNumbers / 2,
      std::max<std::size_t>({kFewRecords, 2 * records_.size(), pages_.size() * page_bytes_ / 32}));
}

}  // namespace warpwise::analysis
