#include "analysis/fault_finding.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "analysis/names.hpp"

namespace warpwise::analysis {
namespace {

using Kind = sim::Fault::Kind;
using ptx::Space;
using report::Finding;

constexpr sim::Address kNullPage = 1 << 24;
constexpr sim::Address kNear = 1 << 29;
constexpr std::size_t kMostPlacesShown = 6;

std::string deed(const sim::Fault& fault) {
  return fmt::format("{} {}", verb_for(fault.access), counted(fault.size, "byte"));
}

// The simulator sees bytes, so it can only guess that an element is as large as the access.
std::string index_phrase(const sim::Fault& fault, std::int64_t offset, std::uint64_t size) {
  const auto width = static_cast<std::int64_t>(fault.size);
  if (offset % width != 0 || size % width != 0 || size == 0) {
    return fmt::format("bytes {} to {}", offset, offset + width - 1);
  }
  return fmt::format("element {}, where the last is {}", offset / width, size / width - 1);
}

std::string bounds_help(const sim::Fault& fault, std::int64_t offset, std::uint64_t size) {
  if (fault.in_dynamic_shared) {
    return fmt::format(
        "the launch gave {} of dynamic shared memory. The third number in <<<...>>> counts bytes, "
        "so multiply by sizeof",
        counted(size, "byte"));
  }
  if (offset < 0) return "the index is negative: guard the threads at the edge, as in if (i > 0)";
  if (fault.space == Space::kShared) {
    return "make the array as large as the block needs, or check the index against its size";
  }
  if (fault.space != Space::kGlobal ||
      (!fault.region->name.empty() && fault.region->kind != sim::RegionKind::kDevice)) {
    return "check the index against the array's size";
  }
  return "guard the access, as in if (i < n), and check that the allocation's size is in bytes: "
         "n * sizeof(T)";
}

Finding out_of_bounds(const sim::Fault& fault, const sim::Region& region) {
  const auto offset = static_cast<std::int64_t>(fault.address - region.base);
  const std::string memory =
      fault.in_dynamic_shared
          ? fmt::format("the dynamic shared array {} ({})", variable_name(region.name),
                        counted(region.size, "byte"))
          : memory_name(region, fault.space);
  return {.kind = "out-of-bounds",
          .message = fmt::format("{} {} of {}: {}", verb_for(fault.access),
                                 offset < 0 ? "before the start" : "past the end", memory,
                                 index_phrase(fault, offset, region.size)),
          .help = bounds_help(fault, offset, region.size)};
}

Finding stray_pointer(const sim::Fault& fault) {
  if (fault.space != Space::kGlobal || fault.region || sim::is_device_address(fault.address)) {
    return {.kind = "out-of-bounds",
            .message = fmt::format("{} far outside every array", deed(fault)),
            .help =
                "the index is huge or negative: look for an overflow, an unsigned index that goes "
                "below 0, or a variable never set"};
  }
  if (fault.address < kNullPage) {
    return {.kind = "invalid-pointer",
            .message = fmt::format("{} through a null pointer", deed(fault)),
            .help =
                "check that the pointer was given to cudaMalloc by its address, and that the "
                "call succeeded"};
  }
  return {.kind = "invalid-pointer",
          .message = fmt::format("{} through a pointer that is not to device memory", deed(fault)),
          .help =
              "a kernel cannot reach memory from malloc, new or the host's stack, also when the "
              "pointer lies inside a struct. Allocate with cudaMalloc and copy with cudaMemcpy, "
              "or use cudaMallocManaged"};
}

// Much farther away, the nearest allocation need not be the one that was meant.
bool is_near_region(const sim::Fault& fault) {
  return fault.region &&
         fault.address - fault.region->base + kNear < fault.region->size + 2 * kNear;
}

Finding bad_address(const sim::Fault& fault) {
  if (!is_near_region(fault)) return stray_pointer(fault);
  if (!fault.region->freed) return out_of_bounds(fault, *fault.region);
  return {.kind = "use-after-free",
          .message = fmt::format("{} of {} that has been freed", deed(fault),
                                 memory_name(*fault.region, fault.space)),
          .help = "free memory only after the last kernel that uses it"};
}

// The message goes on from the kernel's name.
Finding described(const sim::Fault& fault) {
  switch (fault.kind) {
    case Kind::kBadAddress:
      return bad_address(fault);
    case Kind::kMisaligned:
      return {
          .kind = "misaligned",
          .message = fmt::format("{} at an address that is {} past a multiple of {}", deed(fault),
                                 counted(fault.address % fault.size, "byte"), fault.size),
          .help =
              "an access must start at a multiple of its size: a float4 needs an index "
              "that is a multiple of 4 floats, and a cast from char* may need padding"};
    case Kind::kReadOnly:
      return {.kind = "invalid-pointer",
              .message = fmt::format("{} of memory that a kernel may only read", deed(fault)),
              .help = "set __constant__ variables from the host, with cudaMemcpyToSymbol"};
    case Kind::kBadCall:
      return {.kind = "invalid-pointer",
              .message = "calls through a pointer that is not to a device function",
              .help =
                  "take a device function's address in device code, and construct objects "
                  "with virtual functions on the device, not on the host"};
    case Kind::kBadFree:
      return {.kind = "bad-free",
              .message = fault.region && fault.region->freed
                             ? "frees memory that has already been freed"
                             : "frees a pointer that malloc in a kernel did not return",
              .help =
                  "free each allocation once, from one thread. Memory from cudaMalloc goes "
                  "back through cudaFree"};
    case Kind::kBadTexture:
      return {.kind = "invalid-pointer",
              .message = "uses a texture or surface object that was never created, or is destroyed",
              .help = "create the object before the launch, and pass it to the kernel by value"};
    case Kind::kOutsideSurface:
      return {.kind = "out-of-bounds",
              .message = fmt::format("{} outside a surface: {}", deed(fault), fault.detail),
              .help = "guard the threads at the edge. A surface's x counts bytes, not elements"};
    case Kind::kStackOverflow:
      return {.kind = "out-of-bounds",
              .message = fmt::format("overflows a thread's stack, {}", fault.detail),
              .help = "check that the recursion ends, or turn it into a loop",
              .learn_more = "/glossary/local-memory"};
    case Kind::kAssert:
      return {.kind = "assert", .message = fmt::format("fails the assertion {}", fault.assertion)};
    case Kind::kTrap:
      return {.kind = "assert",
              .message = "stops itself with a trap",
              .help = "__trap() ends a kernel, and so does a library's check that fails"};
    case Kind::kDeadlock:
      if (std::any_of(fault.threads.begin(), fault.threads.end(),
                      std::mem_fn(&sim::ThreadPosition::awaits_mask))) {
        return {.kind = "warp-mask",
                .message = "can never finish: a mask names lanes that do not come to the call",
                .help =
                    "call it outside the branch, or take the mask from __ballot_sync before the "
                    "branch"};
      }
      return {.kind = "deadlock",
              .message = "can never finish: all of a block's threads wait for each other",
              .help = "every thread that a barrier or a mask names must reach it"};
    case Kind::kEndlessWait:
      return {
          .kind = "deadlock",
          .message =
              "can never finish: its threads wait in a loop for a value that nothing is left to "
              "write",
          .help = fault.unstarted_blocks == 0
                      ? "check that every path sets the flag or frees the lock, and that no thread "
                        "waits at a barrier while it holds one"
                      : fmt::format("the card is full, so {} cannot start until these end. Blocks "
                                    "may not wait for later ones: split the kernel in two",
                                    counted(fault.unstarted_blocks, "more block"))};
    default:
      return {.kind = "unsupported",
              .message = fmt::format("needs what the simulator lacks: {}", fault.detail),
              .help = "run the program on a card, with --gpu"};
  }
}

// One location for each line on which threads stand, the most crowded first.
std::vector<report::Location> crowds(const std::vector<sim::ThreadPosition>& positions,
                                     std::string_view verb) {
  struct Crowd {
    sim::SourceLine line;
    const sim::ThreadPosition* first;
    std::uint64_t threads;
  };
  std::vector<Crowd> found;
  for (const sim::ThreadPosition& position : positions) {
    const sim::SourceLine line = user_line(position.source);
    auto crowd = std::find_if(found.begin(), found.end(), [&](const Crowd& other) {
      return other.line.file == line.file && other.line.line == line.line;
    });
    if (crowd == found.end()) crowd = found.insert(crowd, {line, &position, 0});
    crowd->threads += position.lanes;
  }
  std::stable_sort(found.begin(), found.end(),
                   [](const Crowd& a, const Crowd& b) { return a.threads > b.threads; });
  found.resize(std::min(found.size(), kMostPlacesShown));

  std::vector<report::Location> locations;
  for (const Crowd& crowd : found) {
    const std::string name = thread_name(*crowd.first);
    locations.push_back(located(
        crowd.first->source,
        crowd.threads == 1 ? fmt::format("{} {}s here", name, verb)
                           : fmt::format("{} and {} more {} here", name, crowd.threads - 1, verb)));
  }
  return locations;
}

}  // namespace

Finding finding_for(const sim::Fault& fault, const std::string& kernel,
                    const HostStackOf& host_stack_of) {
  Finding finding = described(fault);
  finding.message = fmt::format("{} {}", kernel, finding.message);
  if (fault.kind == Kind::kDeadlock || fault.kind == Kind::kEndlessWait) {
    finding.locations = crowds(fault.threads, "wait");
    return finding;
  }
  const sim::ThreadPosition& thread = fault.threads.front();
  std::string label = thread_name(thread);
  if (fault.size != 0) label += fmt::format(" {}", verb_for(fault.access));
  finding.locations.push_back(located(thread.source, label));
  if (fault.kind != Kind::kUnsupported) finding.count = thread.lanes;
  if (!fault.region || (fault.kind == Kind::kBadAddress && !is_near_region(fault))) return finding;
  add_origin(finding, *fault.region, host_stack_of);
  if (fault.region->freed_by != 0) {
    finding.locations.push_back(
        {.label = "and freed here", .host_stack = host_stack_of(fault.region->freed_by)});
  }
  return finding;
}

Finding unfinished_kernel_finding(const std::string& kernel,
                                  const std::vector<sim::ThreadPosition>& positions) {
  return {.kind = "timeout",
          .message = fmt::format("{} was still running when the program was stopped", kernel),
          .locations = crowds(positions, "stand"),
          .help =
              "look for a loop that never ends, or a wait for something that never happens. "
              "If the kernel is only large, try --fast or a smaller size"};
}

}  // namespace warpwise::analysis
