#include "analysis/races/race.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "analysis/names.hpp"
#include "analysis/races/race_help.hpp"

namespace warpwise::analysis {
namespace {

using Group = std::vector<const Race*>;
using Reach = Race::Reach;

constexpr std::size_t kMostRacingLines = 6;

bool share_a_line(const Race& a, const Race& b) {
  return std::any_of(a.sides.begin(), a.sides.end(), [&](const Race::Side& side) {
    return side.line() == b.sides[0].line() || side.line() == b.sides[1].line();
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
        second, cell, race.is_within_graph() ? "nodes of a graph" : "streams");
  }
  if (race.reach == Reach::kGrid)
    return fmt::format("threads of two blocks of {} use {}, and nothing orders them", kernel, cell);
  const auto [least, most] = std::minmax(race.sides[0].kind, race.sides[1].kind);
  if (race.space != ptx::Space::kShared && least == sim::AccessKind::kLoad &&
      most == sim::AccessKind::kAtomic)
    return fmt::format("a thread of {} reads {} while another updates it atomically", kernel, cell);
  return fmt::format("two threads of {} use {} with no barrier between them", kernel, cell);
}

bool has_atomic_side(const Race* race) {
  return !race->sides[0].is_plain || !race->sides[1].is_plain;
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
    return std::tuple(race->kind, race->reach, has_atomic_side(race), race->is_pile_up());
  };
  std::stable_sort(group.begin(), group.end(),
                   [&](const Race* a, const Race* b) { return rank(a) > rank(b); });
  const Race& worst = *group.front();
  std::erase_if(group, [&](const Race* race) {
    return worst.is_error() && !race->is_error() && !race->both_write();
  });
  report::Finding finding{
      .kind = "race",
      .severity = worst.is_error() ? report::Severity::kError : report::Severity::kWarning,
      .count = 0,
      .message = race_message(worst),
      .locations = {side_location(worst.sides[0], host_stack_of),
                    side_location(worst.sides[1], host_stack_of)},
      .help = race_help(group)};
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
