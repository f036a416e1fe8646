// Who last touched each cell of one shared array or allocation.
//
// A cell keeps its last plain write, and two of the accesses since: the latest, and the one
// farthest from it. A thread that races with any of them nearly always races with one of these.
#pragma once

#include <algorithm>
#include <unordered_map>
#include <vector>

#include "analysis/races/access_record.hpp"
#include "sim/observer.hpp"

namespace warpwise::analysis {

class AccessHistory {
 public:
  // An earlier access to the same cell as `lane`, where at least one of the two writes.
  struct Overlap {
    AccessRecord earlier;
    unsigned earlier_lane;
    unsigned lane;
  };

  // Everything so far happened before everything that is to come.
  void forget();

  // Notes an access within `event.span`. Appends its overlaps, except those that a barrier lies
  // between, and those within one thread other than an atomic after a plain access.
  void add(const AccessRecord& record, const sim::AccessEvent& event,
           std::vector<Overlap>& overlaps);

 private:
  // A record's number, then five bits of lane. Those below `floor_` are forgotten.
  using Stamp = sim::u32;
  static constexpr unsigned kLaneBits = 5;

  static constexpr std::size_t kFewDeferred = 4096;
  static constexpr std::size_t kFewRecords = 1024;

  // A plane of one-byte cells is four times the memory that it covers, so few pages get a second.
  static constexpr std::size_t kMostAddedBytePlanes = 128;

  // Cells are as large as the smallest access to the page. Planes are added as they are needed.
  struct Page {
    unsigned cell_shift = 0;
    std::size_t cells = 0;
    std::vector<Stamp> stamps;  // plane after plane
  };

  // From the lowest address that some accesses reach to the highest.
  struct Extent {
    sim::Address begin = ~sim::Address{0};
    sim::Address end = 0;

    [[nodiscard]] bool meets(const Extent& other) const {
      return begin < other.end && other.begin < end;
    }
    void add(const Extent& other) {
      *this = {std::min(begin, other.begin), std::max(end, other.end)};
    }
  };

  // An access that plainly races with nothing so far is only listed, until one comes that might.
  struct Deferred {
    AccessRecord record;
    sim::u8 step;
    sim::u8 size;
    std::array<sim::Address, 2> halves;
  };

  static Extent extent_of(const sim::AccessEvent& event);
  bool has_room_to_defer();
  void add_now(const AccessRecord& record, const sim::AccessEvent& event, bool after_deferred,
               std::vector<Overlap>& overlaps);
  Stamp stamp_for(const AccessRecord& record);
  void stamp(const AccessRecord& record, const sim::LaneAddresses& addresses, sim::LaneMask lanes,
             sim::LaneOrder order, unsigned size, std::vector<Overlap>& overlaps);
  bool stamp_half(sim::u64 offset, unsigned size, Stamp stamp, std::vector<Overlap>& overlaps);
  void stamp_cell(Page& page, std::size_t cell, Stamp stamp, std::vector<Overlap>& overlaps);
  Page& page_at(sim::u64 offset, unsigned cell_shift);
  Page& prepare_page(sim::u64 number, unsigned cell_shift);
  void drop_unused_records();

  [[nodiscard]] const AccessRecord& record_of(Stamp stamp) const {
    return records_[(stamp - floor_) >> kLaneBits];
  }

  sim::Address origin_ = 0;
  sim::u64 page_bytes_ = 0;
  std::unordered_map<sim::u64, Page> pages_;
  Page* last_page_ = nullptr;
  sim::u64 last_page_number_ = 0;

  std::size_t added_byte_planes_ = 0;

  std::vector<AccessRecord> records_;
  std::size_t record_limit_ = kFewRecords;
  Stamp floor_ = 1 << kLaneBits;

  Extent touched_;
  Extent written_;
  std::vector<Deferred> deferred_;
  std::size_t deferred_limit_ = kFewDeferred;
};

}  // namespace warpwise::analysis
