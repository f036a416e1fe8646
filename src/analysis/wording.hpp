// The phrases and locations that all findings about a kernel are made of.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "report/report.hpp"
#include "sim/fault.hpp"
#include "sim/observer.hpp"

namespace warpwise::analysis {

// The host's call stack that a Region's `origin` or `freed_by` tag stands for.
using HostStackOf = std::function<std::vector<report::HostFrame>(std::uint32_t tag)>;

// One finding for each instruction at fault, however often it runs.
using FindingsBySite = std::map<sim::u32, report::Finding>;

// The innermost line that is not in a library's header, or else the outermost.
sim::SourceLine user_line(const sim::SourceStack& stack);

report::Location located(const sim::SourceStack& stack, std::string label);

// "thread (5,0,0) of block (0,0,0)"
std::string thread_name(const sim::ThreadPosition& position);

// "1 byte", "4 bytes"
std::string counted(std::uint64_t count, std::string_view noun);

// "reads", "writes" or "atomically updates"
std::string_view verb_for(sim::AccessKind kind);

// "the shared array tile (1024 bytes)", "a cudaMalloc allocation of 400 bytes"
std::string memory_name(const sim::Region& region, ptx::Space space);

// The array or allocation that an access lies in, for a message. Its span must be set.
sim::Region described_region(const sim::AccessEvent& event);

// Adds the host's line that made the region, if one did.
void add_origin(report::Finding& finding, const sim::Region& region,
                const HostStackOf& host_stack_of);

}  // namespace warpwise::analysis
