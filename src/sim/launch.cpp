#include "sim/launch.hpp"

#include <algorithm>
#include <utility>

#include "sim/block.hpp"

namespace warpwise::sim {
namespace {

constexpr u64 kOperationsPerSlice = 1 << 22;

// Waking other threads costs more than a launch this small.
constexpr u64 kOperationsBeforeSharing = 1 << 14;

// Threads that take blocks one by one would spend their time on the lock and on each other's lines.
constexpr u64 kMostBlocksPerClaim = 128;

// Warps that wait for each other keep seeing changes. After this many rounds they get company
// anyway.
constexpr unsigned kMostRoundsOfWaiting = 64;

}  // namespace

// One thread's share of the launch.
struct alignas(kLinePair) Launch::Worker {
  explicit Worker(const Grid& grid) : context(grid) {}

  Context context;
  OwnVector<std::unique_ptr<Block>> resident;
  OwnVector<std::unique_ptr<Block>> spare;
  OwnVector<u64> claimed;  // the next to start is last
  u64 finished_since_claim = 0;
  unsigned rounds_of_waiting = 0;
  Progress progress = Progress::kRunning;
};

Launch::Launch(Device& device, const Kernel& kernel, LaunchConfig config,
               std::vector<Observer*> observers)
    : grid_(device, kernel, std::move(config), std::move(observers)),
      block_count_(grid_.config.grid.volume()) {
  grid_.config.resident_blocks = std::max(grid_.config.resident_blocks, 1U);
  workers_.push_back(std::make_unique<Worker>(grid_));
}

Launch::~Launch() = default;

// A seed shuffles blocks only within a wave that fits on the device, because kernels such as a
// look-back scan rely on earlier blocks getting their turn.
bool Launch::claim_blocks(Worker& worker) {
  const std::lock_guard lock(mutex_);
  claimed_blocks_ -= std::exchange(worker.finished_since_claim, 0);
  const u64 wave = grid_.config.resident_blocks;
  const u64 left = block_count_ - next_block_;
  const u64 fair_share =
      std::clamp<u64>(left / (4 * grid_.device.pool.size()), 1, kMostBlocksPerClaim);
  for (u64 count = std::min({fair_share, left, wave - claimed_blocks_}); count > 0; --count) {
    const u64 place = next_block_ % wave;
    if (place == 0 && grid_.seed != 0) {
      wave_order_ =
          seeded_order(std::min(wave, block_count_ - next_block_), grid_.seed, next_block_);
    }
    worker.claimed.push_back(grid_.seed == 0 ? next_block_
                                             : next_block_ - place + wave_order_[place]);
    ++next_block_;
    ++claimed_blocks_;
  }
  std::reverse(worker.claimed.begin(), worker.claimed.end());
  return !worker.claimed.empty();
}

bool Launch::admit(Worker& worker) {
  if (worker.claimed.empty() && !claim_blocks(worker)) return false;
  if (worker.spare.empty()) {
    worker.spare.push_back(
        std::make_unique<Block>(grid_, static_cast<u32>(worker.resident.size())));
  }
  worker.resident.push_back(std::move(worker.spare.back()));
  worker.spare.pop_back();
  worker.resident.back()->start(worker.claimed.back());
  worker.claimed.pop_back();
  return true;
}

// One block at a time keeps the host's caches warm. More become resident only when all wait.
Progress Launch::run_slice(Worker& worker, u64 operations) {
  Context& context = worker.context;
  context.recent_spans = {};
  const u64 slice_ends = context.operations + operations;
  while (context.operations < slice_ends && !faulted_.load(std::memory_order_relaxed) &&
         !grid_.device.interrupted.load(std::memory_order_relaxed)) {
    if (worker.resident.empty() && !admit(worker)) return Progress::kFinished;

    const u64 changes_before = context.changes_seen;
    bool all_wait = true;
    for (std::unique_ptr<Block>& block : worker.resident) {
      const Progress progress = block->run(context);
      all_wait &= progress == Progress::kWaiting;
      if (progress != Progress::kFinished) continue;
      worker.spare.push_back(std::move(block));
      ++worker.finished_since_claim;
    }
    std::erase(worker.resident, nullptr);

    worker.rounds_of_waiting = all_wait ? worker.rounds_of_waiting + 1 : 0;
    const bool idle = all_wait && context.changes_seen == changes_before;
    if (!idle && worker.rounds_of_waiting < kMostRoundsOfWaiting) continue;
    worker.rounds_of_waiting = 0;
    const std::size_t doubled = 2 * worker.resident.size();
    if (!admit(worker)) return Progress::kWaiting;
    while (worker.resident.size() < doubled && admit(worker)) {
    }
  }
  return Progress::kRunning;
}

void Launch::work(Worker& worker, u64 operations) {
  try {
    worker.progress = run_slice(worker, operations);
  } catch (KernelFault& thrown) {
    std::erase(worker.resident, nullptr);
    const std::lock_guard lock(mutex_);
    if (!fault_) fault_ = std::move(thrown.fault);
    faulted_ = true;
  }
}

// Each thread makes its own worker, which malloc then puts far from the program that all of them
// read. The first takes over from the one that began the launch.
Launch::Worker& Launch::worker_of(unsigned thread) {
  std::unique_ptr<Worker>& worker = workers_[1 + thread];
  if (worker) return *worker;
  worker = std::make_unique<Worker>(grid_);
  if (thread == 0) {
    Worker& starter = *workers_.front();
    for (auto& block : std::exchange(starter.resident, {}))
      worker->resident.push_back(std::move(block));
    worker->claimed = starter.claimed;
    worker->finished_since_claim = std::exchange(starter.finished_since_claim, 0);
    starter.progress = Progress::kFinished;
  }
  return *worker;
}

Progress Launch::advance() {
  if (fault_) return Progress::kFaulted;
  ThreadPool& pool = grid_.device.pool;
  if (pool.size() == 1 || !grid_.observers.empty() || block_count_ == 1) {
    work(*workers_.front(), kOperationsPerSlice);
  } else if (!std::exchange(warmed_up_, true)) {
    work(*workers_.front(), kOperationsBeforeSharing);
  } else {
    workers_.resize(1 + pool.size());
    pool.run([this](unsigned thread) { work(worker_of(thread), kOperationsPerSlice); });
  }

  const auto any = [this](Progress progress) {
    return std::any_of(workers_.begin(), workers_.end(),
                       [progress](const auto& worker) { return worker->progress == progress; });
  };
  if (fault_) return Progress::kFaulted;
  if (any(Progress::kRunning)) return Progress::kRunning;
  if (any(Progress::kWaiting)) return Progress::kWaiting;
  return next_block_ == block_count_ ? Progress::kFinished : Progress::kRunning;
}

Launch::Totals Launch::totals() const {
  Totals totals;
  for (const auto& worker : workers_) {
    totals.operations += worker->context.operations;
    totals.global_bytes += worker->context.global_bytes;
    totals.all_blocks_cycles += worker->context.all_blocks_cycles;
    totals.longest_warp_cycles =
        std::max(totals.longest_warp_cycles, worker->context.longest_warp_cycles);
  }
  return totals;
}

const std::vector<SiteTally>& Launch::tallies() const { return workers_.front()->context.tallies; }

u64 Launch::finished_blocks() const {
  u64 finished = next_block_ - claimed_blocks_;
  for (const auto& worker : workers_) finished += worker->finished_since_claim;
  return finished;
}

u64 Launch::fingerprint() const {
  u64 hash = 0;
  for (const auto& worker : workers_) {
    hash = fold(hash, worker->context.changes_seen);
    for (const auto& block : worker->resident) hash = fold(hash, block->fingerprint());
  }
  return hash;
}

void Launch::end_as_deadlock() {
  fault_ = Fault{.kind = Fault::Kind::kEndlessWait,
                 .threads = positions(),
                 .unstarted_blocks = block_count_ - next_block_};
}

std::vector<ThreadPosition> Launch::positions() const {
  std::vector<ThreadPosition> positions;
  for (const auto& worker : workers_) {
    for (const auto& block : worker->resident) block->add_positions(positions);
  }
  return positions;
}

}  // namespace warpwise::sim
