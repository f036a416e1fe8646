#include "analysis/wording.hpp"

#include <fmt/core.h>

#include "analysis/names.hpp"
#include "report/user_code.hpp"
#include "sim/context.hpp"

namespace warpwise::analysis {

sim::SourceLine user_line(const sim::SourceStack& stack) {
  for (const sim::SourceLine& line : stack) {
    if (!report::is_library_file(*line.file)) return line;
  }
  return stack.empty() ? sim::SourceLine{} : stack.back();
}

report::Location located(const sim::SourceStack& stack, std::string label) {
  const sim::SourceLine line = user_line(stack);
  return {line.file != nullptr ? *line.file : "", static_cast<int>(line.line), std::move(label)};
}

std::string thread_name(const sim::ThreadPosition& position) {
  const auto& [block, thread] = std::pair(position.block, position.thread);
  return fmt::format("thread ({},{},{}) of block ({},{},{})", thread.x, thread.y, thread.z, block.x,
                     block.y, block.z);
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string_view verb_for(sim::AccessKind kind) {
  if (kind == sim::AccessKind::kAtomic) return "atomically updates";
  return kind == sim::AccessKind::kLoad ? "reads" : "writes";
}

std::string memory_name(const sim::Region& region, ptx::Space space) {
  const std::string bytes = counted(region.size, "byte");
  const std::string name = variable_name(region.name);
  if (space == ptx::Space::kShared) return fmt::format("the shared array {} ({})", name, bytes);
  if (space == ptx::Space::kLocal) return fmt::format("the thread's local arrays ({})", bytes);
  if (space == ptx::Space::kParameter) return fmt::format("the kernel's arguments ({})", bytes);
  switch (region.kind) {
    case sim::RegionKind::kVariable:
      return fmt::format("the __device__ variable {} ({})", name, bytes);
    case sim::RegionKind::kConstant:
      return fmt::format("the __constant__ variable {} ({})", name, bytes);
    case sim::RegionKind::kHeap:
      return fmt::format("an allocation of {} made by a kernel", bytes);
    case sim::RegionKind::kManaged:
      if (!name.empty()) return fmt::format("the __managed__ variable {} ({})", name, bytes);
      return fmt::format("a managed allocation of {}", bytes);
    case sim::RegionKind::kPinned:
    case sim::RegionKind::kRegistered:
      return fmt::format("pinned host memory of {}", bytes);
    default:
      if (!region.name.empty()) return fmt::format("the array {} ({})", region.name, bytes);
      return fmt::format("an allocation of {}", bytes);
  }
}

sim::Region described_region(const sim::AccessEvent& event) {
  const sim::Span& span = *event.span;
  if (event.space == ptx::Space::kShared) {
    const auto& arrays = event.context->grid.program.shared_arrays;
    return {.base = span.begin,
            .size = span.size,
            .name = arrays[sim::shared_array_at(static_cast<sim::u32>(span.begin))].name};
  }
  sim::Region region = *span.region;
  region.shadow.reset();
  return region;
}

void add_origin(report::Finding& finding, const sim::Region& region,
                const HostStackOf& host_stack_of) {
  if (region.origin == 0) return;
  finding.locations.push_back(
      {.label = "it was allocated here", .host_stack = host_stack_of(region.origin)});
}

}  // namespace warpwise::analysis
