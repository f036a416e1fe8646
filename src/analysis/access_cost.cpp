#include "analysis/access_cost.hpp"

#include <algorithm>
#include <bit>

namespace warpwise::analysis {
namespace {

using sim::Address;
using sim::EachLane;
using sim::kWarpSize;
using sim::LaneMask;

constexpr unsigned kBanks = 32;
constexpr unsigned kBankBytes = 4;

// Every active lane has the address of lane ^ distance, unless that one is inactive.
bool reads_in_pairs(const sim::AccessEvent& access, unsigned distance) {
  for (const unsigned lane : EachLane{access.lanes}) {
    const unsigned partner = lane ^ distance;
    if (sim::has_lane(access.lanes, partner) &&
        access.addresses[partner] != access.addresses[lane]) {
      return false;
    }
  }
  return true;
}

// The most distinct words that these lanes need from any one bank. Wide accesses are aligned, so
// their first words clash exactly as often as their others do.
unsigned wavefronts_of(const sim::AccessEvent& access, LaneMask lanes) {
  sim::u32 banks = 0;
  sim::u32 banks_twice = 0;
  for (const unsigned lane : EachLane{lanes}) {
    const sim::u32 bank = 1U << access.addresses[lane] / kBankBytes % kBanks;
    banks_twice |= banks & bank;
    banks |= bank;
  }
  if (banks_twice == 0) return 1;

  std::array<std::array<sim::u32, kWarpSize>, kBanks> words;
  std::array<sim::u8, kBanks> counts{};
  sim::u8 most = 0;
  for (const unsigned lane : EachLane{lanes}) {
    const auto word = static_cast<sim::u32>(access.addresses[lane] / kBankBytes);
    auto& seen = words[word % kBanks];
    sim::u8& count = counts[word % kBanks];
    if (std::find(seen.begin(), seen.begin() + count, word) != seen.begin() + count) continue;
    seen[count++] = word;
    most = std::max(most, count);
  }
  return most;
}

// In runs of four lanes or more, on average.
bool runs_along_rows(const sim::AccessEvent& access) {
  int following = 0;
  for (const unsigned lane : EachLane{access.lanes & access.lanes << 1}) {
    following += access.addresses[lane] == access.addresses[lane - 1] + access.size ? 1 : 0;
  }
  return 4 * following >= 3 * std::popcount(access.lanes);
}

}  // namespace

unsigned sort_addresses(const sim::AccessEvent& access, sim::Lanes<Address>& sorted) {
  unsigned count = 0;
  for (const unsigned lane : EachLane{access.lanes}) sorted[count++] = access.addresses[lane];
  if (!std::is_sorted(sorted.begin(), sorted.begin() + count)) {
    std::sort(sorted.begin(), sorted.begin() + count);
  }
  return count;
}

GlobalCost global_cost(const sim::AccessEvent& access) {
  sim::Lanes<Address> sorted;
  const unsigned count = sort_addresses(access, sorted);
  unsigned sectors = 1;
  unsigned distinct = 1;
  for (unsigned i = 1; i < count; ++i) {
    sectors += sorted[i] / kSectorBytes != sorted[i - 1] / kSectorBytes ? 1 : 0;
    distinct += sorted[i] != sorted[i - 1] ? 1 : 0;
  }
  return {sectors, (distinct * access.size + kSectorBytes - 1) / kSectorBytes};
}

SharedCost shared_cost(const sim::AccessEvent& access) {
  unsigned group = kBanks * kBankBytes / std::max(access.size, kBankBytes);
  if (group < kWarpSize && access.kind == sim::AccessKind::kLoad &&
      (reads_in_pairs(access, 1) || reads_in_pairs(access, 2))) {
    group *= 2;
  }
  SharedCost cost{.lanes_together = group};
  for (unsigned first = 0; first < kWarpSize; first += group) {
    const LaneMask lanes = access.lanes & sim::kAllLanes >> (kWarpSize - group) << first;
    if (lanes == 0) continue;
    const unsigned wavefronts = wavefronts_of(access, lanes);
    cost.wavefronts += wavefronts;
    cost.conflicts += wavefronts - 1;
  }
  cost.along_rows = cost.conflicts > 0 && runs_along_rows(access);
  return cost;
}

unsigned constant_turns(const sim::AccessEvent& access) {
  const sim::LaneAddresses& addresses = access.addresses;
  if (addresses.is_regular() && addresses.step == 0) {
    return addresses.halves[0] == addresses.halves[1] ? 1 : 2;
  }
  sim::Lanes<Address> sorted;
  const unsigned count = sort_addresses(access, sorted);
  return static_cast<unsigned>(std::unique(sorted.begin(), sorted.begin() + count) -
                               sorted.begin());
}

}  // namespace warpwise::analysis
