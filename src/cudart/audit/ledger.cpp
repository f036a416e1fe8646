#include "cudart/audit/ledger.hpp"

#include <functional>

#include "analysis/access_cost.hpp"
#include "report/names.hpp"
#include "report/user_code.hpp"

namespace warpwise::cudart {
namespace {

namespace item = report::item;

constexpr std::size_t kMostOverlapsCompared = 256;

// Arguments past this size are data, not settings.
constexpr std::size_t kFreeArgumentBytes = 128;

std::uint64_t sectors_in(cudaExtent extent) {
  const std::uint64_t per_row =
      (extent.width + analysis::kSectorBytes - 1) / analysis::kSectorBytes;
  return per_row * extent.height * extent.depth;
}

}  // namespace

void Ledger::add(std::string_view item, Origin origin, std::uint64_t amount) {
  if (amount != 0) amounts_[{std::string(item), "", 0, origin}] += amount;
}

// Without a line of the learner's in the kernel, the launch is the nearest that we have.
void Ledger::add_in_kernel(std::string_view item, const report::Location& at, Origin launch,
                           std::uint64_t amount) {
  if (at.line == 0 || report::is_library_file(at.file)) return add(item, launch, amount);
  if (amount != 0) amounts_[{std::string(item), at.file, at.line, 0}] += amount;
}

void Ledger::add_submitted(const Work& work) {
  if (const auto* call = std::get_if<KernelCall>(&work.action)) add_launch(work, *call);
  if (const auto* copy = std::get_if<Copy>(&work.action)) add_copy(work, *copy);
  if (const auto* fill = std::get_if<Fill>(&work.action)) {
    add(item::kFilledSectors, fill->origin, sectors_in(fill->extent));
  }
}

void Ledger::add_launch(const Work& work, const KernelCall& call) {
  const bool by_graph = work.route.graph_launch != 0;
  add(by_graph ? item::kGraphKernels : item::kDirectLaunches, call.origin, 1);
  if (streams_.insert(work.route.stream).second) add(item::kStreams, call.origin, 1);
  const std::size_t arguments = call.config.parameters.size();
  if (arguments > kFreeArgumentBytes) add(item::kBytesToDevice, call.origin, arguments);
  find_overlaps(work, call.origin, true);

  const auto keep = [&](std::string_view name, std::uint64_t amount, auto beats) {
    Extreme& kept = extremes_.try_emplace(name, Extreme{amount, call.origin}).first->second;
    if (beats(amount, kept.amount)) kept = {amount, call.origin};
  };
  const std::uint64_t blocks = call.config.grid.volume();
  const std::uint64_t threads = call.config.block.volume();
  const std::uint64_t warps = (threads + sim::kWarpSize - 1) / sim::kWarpSize;
  keep(item::kLargestGrid, blocks, std::greater());
  keep(item::kLargestBlock, threads, std::greater());
  keep(item::kMostThreads, blocks * threads, std::greater());
  keep(item::kSharedBytes, call.occupancy.shared_bytes, std::greater());
  keep(item::kResidentWarps, call.occupancy.blocks * warps, std::less());
}

void Ledger::add_copy(const Work& work, const Copy& copy) {
  const bool from_device = copy.from_place == Place::kDevice;
  const bool to_device = copy.to_place == Place::kDevice;
  if (from_device && to_device) add(item::kCopiedSectors, copy.origin, sectors_in(copy.extent));
  if (from_device == to_device) return;
  add(to_device ? item::kBytesToDevice : item::kBytesToHost, copy.origin, bytes_in(copy.extent));
  if (copy.from_place == Place::kPinned || copy.to_place == Place::kPinned) {
    find_overlaps(work, copy.origin, false);
  }
}

// Judged by order and not by the virtual clock, so that neither sizes nor the schedule matter.
void Ledger::find_overlaps(const Work& work, Origin origin, bool is_kernel) {
  const auto count_once = [this](Overlappable& piece) {
    if (std::exchange(piece.counted, true)) return;
    add(piece.is_kernel ? item::kConcurrentKernels : item::kOverlappedCopies, piece.origin, 1);
  };
  Overlappable added{work.route.chain, work.number, origin, is_kernel};
  for (Overlappable& earlier : recent_) {
    if (work.follows.knows_work(earlier.chain, earlier.number)) continue;
    if (earlier.is_kernel) count_once(added);
    if (added.is_kernel) count_once(earlier);
  }
  if (recent_.size() == kMostOverlapsCompared) recent_.pop_front();
  recent_.push_back(added);
}

void Ledger::add_finished(const KernelCall& call, const report::Launch& launch,
                          const std::vector<report::Spending>& metered) {
  for (std::size_t i = 0; i < report::kCounterCount; ++i) {
    const std::string_view counter = name(static_cast<report::Counter>(i));
    std::uint64_t on_no_line = launch.counters.values[i];
    for (const report::LineCounters& line : launch.lines) {
      add_in_kernel(counter, {line.file, line.line}, call.origin, line.counters.values[i]);
      on_no_line -= line.counters.values[i];
    }
    add(counter, call.origin, on_no_line);
  }
  for (const report::Spending& spending : metered) {
    add_in_kernel(spending.item, spending.at, call.origin, spending.amount);
  }
}

std::vector<report::Spending> Ledger::spendings() const {
  std::vector<report::Spending> all;
  all.reserve(amounts_.size() + extremes_.size());
  for (const auto& [key, amount] : amounts_) {
    const auto& [name, file, line, origin] = key;
    all.push_back({name, {file, line, "", host_stack_of(origin)}, amount});
  }
  for (const auto& [name, extreme] : extremes_) {
    all.push_back({std::string(name), host_location(extreme.origin, ""), extreme.amount});
  }
  return all;
}

}  // namespace warpwise::cudart
