#include "analysis/races/race_help.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

namespace warpwise::analysis {
namespace {

using Races = std::vector<const Race*>;
using Update = sim::Site::Update;

// True if the kernel has an instruction for which test(site, line) holds.
template <typename Test>
bool has_site(const Race& race, Test test) {
  const sim::Program& program = *race.sides[1].program;
  return std::any_of(program.sites.begin(), program.sites.end(), [&](const sim::Site& site) {
    return test(site, user_line(program.sources[site.source]));
  });
}

bool may_use_a_lock(const Race& race) {
  return has_site(race, [](const sim::Site& site, sim::SourceLine /*line*/) {
    return site.update == Update::kCompareAndSwap;
  });
}

bool may_use_a_flag(const Race& race) {
  for (const sim::Function& function : race.sides[1].program->functions) {
    for (const sim::Op& op : function.ops) {
      if (op.memory.ordering != sim::Ordering::kWeak) return true;
    }
  }
  return false;
}

// Lines that already have a barrier between them race where a loop comes round again.
std::string barrier_help(const Race& race) {
  const char* const barrier =
      race.reach == Race::Reach::kWarp ? "__syncwarp() or __syncthreads()" : "__syncthreads()";
  const sim::u32 first = std::min(race.sides[0].line().line, race.sides[1].line().line);
  const sim::u32 last = std::max(race.sides[0].line().line, race.sides[1].line().line);
  if (first == last)
    return fmt::format("read into a local variable, call {}, and only then write", barrier);
  const bool has_barrier = has_site(race, [&](const sim::Site& site, sim::SourceLine at) {
    return site.category == sim::Site::Category::kBarrier && at.file == race.sides[1].line().file &&
           at.line > first && at.line < last;
  });
  if (has_barrier)
    return fmt::format("put another {} after line {}, before the loop comes round to line {}",
                       barrier, last, first);
  return fmt::format("put {} between lines {} and {}", barrier, first, last);
}

std::string pile_up_help(const Races& races) {
  if (std::all_of(races.begin(), races.end(), std::mem_fn(&Race::both_write))) {
    const bool is_shared = races.front()->space == ptx::Space::kShared;
    return fmt::format("give each thread an element of its own{}, or let only one thread write",
                       is_shared ? "" : ", with an index made from both blockIdx and threadIdx");
  }
  return fmt::format(
      "update it with an atomic such as atomicAdd, or give each thread an element of its own{}",
      may_use_a_lock(*races.front())
          ? ". A lock needs __threadfence() after it is taken, and before it is given back"
          : "");
}

// A stale read does no harm only if all it decides is whether to skip an update that would change
// nothing.
bool may_only_spare_an_atomic(const Race& race, const Race::Side& read, const Race::Side& atomic) {
  return read.line().line <= atomic.line().line &&
         has_site(race, [&](const sim::Site& site, sim::SourceLine at) {
           return at == atomic.line() &&
                  (site.update == Update::kMin || site.update == Update::kMax);
         });
}

std::string read_beside_atomic_help(const Race& race, const Race::Side& read,
                                    const Race::Side& atomic) {
  const bool is_shared = race.space == ptx::Space::kShared;
  if (read.line().line > atomic.line().line) {
    if (is_shared) {
      return fmt::format(
          "to read the outcome of all the updates, {}. A thread that needs only its own turn can "
          "use the value that the atomic returns",
          barrier_help(race));
    }
    return "use the value that the atomic returns: by the time of a second look, other threads "
           "have changed it. Read the outcome of all the updates in a later kernel";
  }
  std::string help =
      "another thread can change it between the plain read and the atomic. Let one atomic do the "
      "whole step, and use the value that the atomic returns";
  if (may_only_spare_an_atomic(race, read, atomic)) {
    return help +
           ". A read that only spares a needless atomicMin or atomicMax can stay, as "
           "cuda::atomic_ref<T>(x).load(cuda::memory_order_relaxed)";
  }
  if (is_shared && !race.is_on_one_line())
    help += ". If all must read before any updates, " + barrier_help(race);
  return help;
}

std::string streams_help(const Race& race) {
  if (race.is_within_graph()) {
    return "give the graph an edge between them: list the first node among the second's "
           "dependencies or, in a capture, record an event after the first and give it to "
           "cudaStreamWaitEvent before the second";
  }
  return "put both into one stream, or record an event after the first and give it to "
         "cudaStreamWaitEvent before the second";
}

// The next launch may have more blocks than the one in which a race was seen.
std::string global_memory_help(const Race& race) {
  const std::string_view cure = "split the kernel in two, or write into a second array";
  if (race.reach != Race::Reach::kGrid) {
    return fmt::format(
        "no barrier reaches across blocks, so if several blocks can share these elements, {}. If "
        "only one block ever uses them, {}",
        cure, barrier_help(race));
  }
  return fmt::format("no barrier reaches across blocks: {}{}", cure,
                     may_use_a_flag(race)
                         ? ". Data handed over through a flag needs __threadfence() on both sides"
                         : "");
}

// Several threads read a cell, and then store to it.
bool loses_updates(const Races& races, const Race::Side& read, const Race::Side& write) {
  return read.line().line <= write.line().line &&
         std::any_of(races.begin(), races.end(), [&](const Race* other) {
           return other->is_pile_up() && other->sides[0].line() == write.line();
         });
}

std::string plain_race_help(const Races& races) {
  const Race& race = *races.front();
  if (race.reach == Race::Reach::kStreams) return streams_help(race);
  if (race.is_on_one_line() &&
      std::any_of(races.begin(), races.end(), std::mem_fn(&Race::both_write)))
    return pile_up_help(races);
  if (!race.both_write()) {
    const bool reads_first = !race.sides[0].writes();
    const Race::Side& read = race.sides[reads_first ? 0 : 1];
    const Race::Side& write = race.sides[reads_first ? 1 : 0];
    if (write.kind == sim::AccessKind::kAtomic) return read_beside_atomic_help(race, read, write);
    if (loses_updates(races, read, write)) return pile_up_help(races);
  }
  if (race.space != ptx::Space::kShared) return global_memory_help(race);
  const bool is_dynamic = sim::shared_array_at(static_cast<sim::u32>(race.region.base)) == 0;
  return barrier_help(race) + (is_dynamic && race.both_write()
                                   ? ". Note that all extern __shared__ arrays start at one address"
                                   : "");
}

}  // namespace

std::string race_help(const Races& races) {
  switch (races.front()->kind) {
    case Race::Kind::kSameValue:
      return "this works on today's cards, but the threads repeat each other's work. Give each "
             "element to one thread. If it is a flag that any thread may raise, use atomicExch";
    case Race::Kind::kVolatileLanes:
      return "since Volta, the lanes of a warp need not run in step. Call __syncwarp() between "
             "reading and writing, or use __shfl_down_sync";
    case Race::Kind::kUnfenced:
      return "call __threadfence() after the atomic too, or the thread may get a stale value from "
             "its cache";
    case Race::Kind::kNarrowScope:
      return "use the atomic without _block, or with cuda::thread_scope_device";
    default:
      return plain_race_help(races);
  }
}

}  // namespace warpwise::analysis
