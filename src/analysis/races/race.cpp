#include "analysis/races/race.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "analysis/names.hpp"

namespace warpwise::analysis {
namespace {

using Group = std::vector<const Race*>;
using Reach = Race::Reach;

constexpr std::size_t kMostRacingLines = 6;

sim::SourceLine line_of(const Race::Side& side) { return user_line(side.thread.source); }
bool side_writes(const Race::Side& side) { return side.kind != sim::AccessKind::kLoad; }
bool both_write(const Race* race) {
  return side_writes(race->sides[0]) && side_writes(race->sides[1]);
}

bool share_a_line(const Race& a, const Race& b) {
  return std::any_of(a.sides.begin(), a.sides.end(), [&](const Race::Side& side) {
    return line_of(side) == line_of(b.sides[0]) || line_of(side) == line_of(b.sides[1]);
  });
}

std::vector<Group> group_by_line(const Group& races) {
  std::vector<Group> groups;
  for (const Race* race : races) {
    Group joined;
    std::erase_if(groups, [&](const Group& group) {
      const bool related = std::any_of(group.begin(), group.end(), [&](const Race* other) {
        return share_a_line(*race, *other);
      });
      if (related) joined.insert(joined.end(), group.begin(), group.end());
      return related;
    });
    joined.push_back(race);
    groups.push_back(std::move(joined));
  }
  return groups;
}

std::string cell_name(const Race& race) {
  const std::string name = variable_name(race.region.name);
  if (!race.element) return memory_name(race.region, race.space);
  if (name.empty())
    return fmt::format("element {} of {}", *race.element, memory_name(race.region, race.space));
  return race.is_scalar ? name : fmt::format("{}[{}]", name, *race.element);
}

bool is_within_graph(const Race& race) {
  const auto& [first, second] = race.sides;
  return first.graph_launch != 0 && first.graph_launch == second.graph_launch;
}

std::string race_message(const Race& race) {
  const std::string cell = cell_name(race);
  const std::string& kernel = race.sides[1].kernel;
  switch (race.kind) {
    case Race::Kind::kSameValue:
      return fmt::format("several threads of {} store the same value in {} at once", kernel, cell);
    case Race::Kind::kVolatileLanes:
      return fmt::format(
          "two lanes of a warp of {} trade {} through volatile, with no __syncwarp() between them",
          kernel, cell);
    case Race::Kind::kUnfenced:
      return fmt::format(
          "a thread of {} learns from an atomic that {} is ready, and uses it with no fence",
          kernel, cell);
    case Race::Kind::kNarrowScope:
      return fmt::format("two blocks of {} use {} with atomics that are atomic only within a block",
                         kernel, cell);
    case Race::Kind::kPlain:
      break;
  }
  if (race.reach == Reach::kStreams) {
    const auto [first, second] = std::minmax(race.sides[0].kernel, kernel);
    return fmt::format(
        "{} and {} use {} from different {}, and nothing makes one wait for the other", first,
        second, cell, is_within_graph(race) ? "nodes of a graph" : "streams");
  }
  if (race.reach == Reach::kGrid)
    return fmt::format("threads of two blocks of {} use {}, and nothing orders them", kernel, cell);
  return fmt::format("two threads of {} use {} with no barrier between them", kernel, cell);
}

// Lines that already have a barrier between them race where a loop comes round again.
std::string barrier_help(const Race& race) {
  const sim::Program& program = *race.sides[1].program;
  const char* const barrier =
      race.reach == Reach::kWarp ? "__syncwarp() or __syncthreads()" : "__syncthreads()";
  const sim::u32 first = std::min(line_of(race.sides[0]).line, line_of(race.sides[1]).line);
  const sim::u32 last = std::max(line_of(race.sides[0]).line, line_of(race.sides[1]).line);
  if (first == last)
    return fmt::format("read into a local variable, call {}, and only then write", barrier);
  const bool has_barrier =
      std::any_of(program.sites.begin(), program.sites.end(), [&](const sim::Site& site) {
        const sim::SourceLine at = user_line(program.sources[site.source]);
        return site.category == sim::Site::Category::kBarrier &&
               at.file == line_of(race.sides[1]).file && at.line > first && at.line < last;
      });
  if (has_barrier)
    return fmt::format("put another {} after line {}, before the loop comes round to line {}",
                       barrier, last, first);
  return fmt::format("put {} between lines {} and {}", barrier, first, last);
}

// Threads that run one and the same store on one cell.
bool is_pile_up(const Race* race) {
  return both_write(race) && line_of(race->sides[0]) == line_of(race->sides[1]);
}

bool has_atomic_side(const Race* race) {
  return !race->sides[0].is_plain || !race->sides[1].is_plain;
}

bool may_use_a_lock(const Race& race) {
  const std::vector<sim::Site>& sites = race.sides[1].program->sites;
  return std::any_of(sites.begin(), sites.end(), [](const sim::Site& site) {
    return site.mnemonic.find(".cas") != std::string_view::npos;
  });
}

std::string pile_up_help(const Race& race, const Group& group) {
  if (std::all_of(group.begin(), group.end(), both_write)) {
    return "give each thread an element of its own, with an index made from both blockIdx and "
           "threadIdx, or let only one thread write";
  }
  return fmt::format(
      "update it with an atomic such as atomicAdd, or give each thread an element of its own{}",
      may_use_a_lock(race)
          ? ". A lock needs __threadfence() after it is taken, and before it is given back"
          : "");
}

std::string plain_race_help(const Race& race, const Group& group) {
  if (race.reach == Reach::kStreams && is_within_graph(race)) {
    return "give the graph an edge between them: list the first node among the second's "
           "dependencies or, in a capture, record an event after the first and give it to "
           "cudaStreamWaitEvent before the second";
  }
  if (race.reach == Reach::kStreams) {
    return "put both into one stream, or record an event after the first and give it to "
           "cudaStreamWaitEvent before the second";
  }
  const bool on_one_line = line_of(race.sides[0]) == line_of(race.sides[1]);
  if (on_one_line && std::any_of(group.begin(), group.end(), both_write))
    return pile_up_help(race, group);
  const std::string help =
      race.reach == Reach::kGrid
          ? "no barrier reaches across blocks: split the kernel in two, or write into a second "
            "array. Data handed over through a flag needs __threadfence() on both sides"
          : barrier_help(race);
  if (!both_write(&race)) {
    return help +
           ". If either order is fine, say so: "
           "cuda::atomic_ref<T>(x).load(cuda::memory_order_relaxed), and .store for the write";
  }
  const bool is_dynamic = race.space == ptx::Space::kShared &&
                          sim::shared_array_at(static_cast<sim::u32>(race.region.base)) == 0;
  return is_dynamic ? help + ". Note that all extern __shared__ arrays start at one address" : help;
}

std::string race_help(const Race& race, const Group& group) {
  switch (race.kind) {
    case Race::Kind::kSameValue:
      return "this works on today's cards. To be sure, let one thread store it, or use "
             "cuda::atomic_ref<T>(x).store(value, cuda::memory_order_relaxed)";
    case Race::Kind::kVolatileLanes:
      return "since Volta, the lanes of a warp need not run in step. Call __syncwarp() between "
             "reading and writing, or use __shfl_down_sync";
    case Race::Kind::kUnfenced:
      return "call __threadfence() after the atomic too, or the thread may get a stale value from "
             "its cache";
    case Race::Kind::kNarrowScope:
      return "use the atomic without _block, or with cuda::thread_scope_device";
    default:
      return plain_race_help(race, group);
  }
}

report::Location side_location(const Race::Side& side, const HostStackOf& host_stack_of) {
  if (side.program == nullptr)
    return {.label = fmt::format("this call {}", verb_for(side.kind)),
            .host_stack = host_stack_of(side.origin)};
  return located(side.thread.source,
                 fmt::format("{} {}", thread_name(side.thread), verb_for(side.kind)));
}

report::Finding group_finding(Group group, const HostStackOf& host_stack_of) {
  // Among equals, the race that says the most about the fix leads.
  const auto rank = [](const Race* race) {
    return std::tuple(race->kind, race->reach, has_atomic_side(race), is_pile_up(race));
  };
  std::stable_sort(group.begin(), group.end(),
                   [&](const Race* a, const Race* b) { return rank(a) > rank(b); });
  const Race& worst = *group.front();
  std::erase_if(group, [&](const Race* race) {
    return worst.is_error() && !race->is_error() && !both_write(race);
  });
  report::Finding finding{
      .kind = "race",
      .severity = worst.is_error() ? report::Severity::kError : report::Severity::kWarning,
      .count = 0,
      .message = race_message(worst),
      .locations = {side_location(worst.sides[0], host_stack_of),
                    side_location(worst.sides[1], host_stack_of)},
      .help = race_help(worst, group)};
  std::vector<report::Location>& locations = finding.locations;
  for (const Race* race : group) {
    finding.count += race->count;
    for (const Race::Side& side : race->sides) {
      const report::Location more = side_location(side, host_stack_of);
      const auto is_there = [&](const report::Location& at) {
        return at.line == more.line && at.file == more.file;
      };
      if (locations.size() < kMostRacingLines &&
          std::none_of(locations.begin(), locations.end(), is_there))
        locations.push_back(more);
    }
  }
  std::stable_sort(locations.begin(), locations.end(), [](const auto& a, const auto& b) {
    return std::tie(a.file, a.line) < std::tie(b.file, b.line);
  });
  add_origin(finding, worst.region, host_stack_of);
  return finding;
}

}  // namespace

Race::Side side_of(const LaunchHistory& history, const AccessRecord& record, unsigned lane) {
  const LaunchHistory::Launch& launch = history.launches[record.launch];
  const sim::Program* program = launch.program.get();
  const sim::ThreadPosition thread{launch.grid.position_of(record.block),
                                   launch.block.position_of(record.warp * sim::kWarpSize + lane),
                                   program != nullptr
                                       ? program->sources[program->sites[record.site].source]
                                       : sim::SourceStack()};
  return {program,     launch.origin, launch.name,       thread,
          record.kind, record.site,   record.is_plain(), launch.graph_launch};
}

std::vector<report::Finding> race_findings(const Group& races, const HostStackOf& host_stack_of) {
  std::vector<report::Finding> findings;
  for (const Group& group : group_by_line(races))
    findings.push_back(group_finding(group, host_stack_of));
  return findings;
}

}  // namespace warpwise::analysis
