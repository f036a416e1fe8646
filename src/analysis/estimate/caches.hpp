// Which sectors an H100's caches would hold. No data is kept, only a note on each 128-byte line.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "analysis/access_cost.hpp"
#include "analysis/h100_constants.hpp"

namespace warpwise::analysis {

inline constexpr unsigned kLineBytes = 128;

using SectorMask = sim::u8;  // of the four in a line

// Without an instruction for it in every processor, std::popcount is a call.
constexpr unsigned count_of(SectorMask sectors) { return 0x4332322132212110 >> 4 * sectors & 15; }

struct CachedLine {
  sim::u32 arrival = 0;  // on the L2 cache's clock
  SectorMask in_l2 = 0;
  SectorMask dirty = 0;
  SectorMask in_l1 = 0;  // of the reader's block
  sim::u32 reader = 0;   // the last warp to load from it
  sim::u32 read_at = 0;  // how many sectors that warp had fetched by then
};

// The lines of one allocation. Those that nothing has touched take no memory.
class CachedLines {
 public:
  CachedLine& operator[](sim::u64 line) {
    if (line / kPageLines >= pages_.size()) pages_.resize(line / kPageLines + 1);
    std::unique_ptr<Page>& page = pages_[line / kPageLines];
    if (!page) page = std::make_unique<Page>();
    return (*page)[line % kPageLines];
  }

 private:
  static constexpr sim::u64 kPageLines = 128;
  using Page = std::array<CachedLine, kPageLines>;

  std::vector<std::unique_ptr<Page>> pages_;
};

// It keeps the lines that came in last, and lasts from one launch or copy to the next.
class L2Cache {
 public:
  static constexpr auto kSectors = static_cast<sim::u32>(h100::kL2Bytes / kSectorBytes);

  // Returns how many sectors come from DRAM, which sends them in pairs.
  unsigned read(CachedLine& line, SectorMask sectors) {
    forget_if_evicted(line);
    const unsigned missing = sectors & ~line.in_l2;
    return bring_in(line, missing | (missing & 0b0101) << 1 | (missing & 0b1010) >> 1);
  }

  // Returns how many more sectors will have to go back to DRAM.
  unsigned write(CachedLine& line, SectorMask sectors) {
    forget_if_evicted(line);
    bring_in(line, sectors);
    const unsigned newly_dirty = count_of(sectors & ~line.dirty);
    line.dirty |= sectors;
    return newly_dirty;
  }

  // A copy or a fill passes through the cache, and leaves its last bytes there.
  void pass_through(CachedLines& lines, sim::u64 offset, sim::u64 bytes, bool writes) {
    constexpr sim::u64 kLines = kSectors / 4;
    const sim::u64 end = (offset + bytes + kLineBytes - 1) / kLineBytes;
    sim::u64 line = offset / kLineBytes;
    if (end - line > kLines) {
      clock_ += kSectors;
      line = end - kLines;
    }
    for (; line < end; ++line) writes ? write(lines[line], 0b1111) : read(lines[line], 0b1111);
  }

 private:
  void forget_if_evicted(CachedLine& line) const {
    if (line.in_l2 != 0 && clock_ - line.arrival <= kSectors) return;
    line.in_l2 = line.dirty = 0;
    line.arrival = clock_;
  }

  unsigned bring_in(CachedLine& line, SectorMask sectors) {
    const unsigned count = count_of(sectors & ~line.in_l2);
    line.in_l2 |= sectors;
    clock_ += count;
    return count;
  }

  sim::u32 clock_ = 0;  // counts the sectors that have come in
};

}  // namespace warpwise::analysis
