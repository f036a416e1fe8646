#include "practice/measures.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "report/text.hpp"

namespace warpwise::practice {
namespace {

namespace item = report::item;

struct Measure {
  std::string name;
  std::string wording;  // in the singular, with a * after the word that takes the plural
  std::string glossary_entry;
  std::vector<std::string_view> items;  // none if the measure is the item of its name
};

// Atomics, textures and copies move data as loads and stores do, so they are no way round a budget.
const std::vector<Measure>& named_measures() {
  static const std::vector<Measure> all{
      {"sectors",
       "sector* of global memory",
       "memory-coalescing",
       {"global_load_sectors", "global_store_sectors", item::kGlobalAtomicSectors,
        item::kTextureFetches, item::kCopiedSectors, item::kCopiedSectors, item::kFilledSectors}},
      {"load_sectors",
       "loaded sector*",
       "memory-coalescing",
       {"global_load_sectors", item::kGlobalAtomicSectors, item::kTextureFetches,
        item::kCopiedSectors}},
      {"store_sectors",
       "stored sector*",
       "memory-coalescing",
       {"global_store_sectors", item::kGlobalAtomicSectors, item::kCopiedSectors,
        item::kFilledSectors}},
      {"global_requests",
       "request* to global memory",
       "global-memory",
       {"global_load_requests", "global_store_requests", item::kGlobalAtomicRequests, "ptx:tex",
        "ptx:tld4", item::kCopiedSectors}},
      {"bank_conflicts",
       "bank conflict*",
       "bank-conflict",
       {"shared_load_conflicts", "shared_store_conflicts", item::kSharedAtomicConflicts}},
      {"shared_requests",
       "request* to shared memory",
       "shared-memory",
       {"shared_load_requests", "shared_store_requests", item::kSharedAtomicRequests}},
      {"shared_wavefronts",
       "wavefront* of shared memory",
       "bank-conflict",
       {"shared_load_wavefronts", "shared_store_wavefronts", item::kSharedAtomicRequests,
        item::kSharedAtomicConflicts}},
      {"constant_loads", "load* from constant memory", "constant-memory", {"ptx:ld.const"}},
      {"local_accesses",
       "request* to local memory",
       "local-memory",
       {"ptx:ld.local", "ptx:st.local"}},
      {"atomics", "atomic operation*", "atomic-operation"},
      {"global_atomics", "atomic operation* on global memory", "atomic-operation"},
      {"shared_atomics", "atomic operation* on shared memory", "atomic-operation"},
      {"warp_instructions", "warp instruction*"},
      {"thread_instructions", "thread instruction*"},
      {"idle_lanes", "idle lane*", "warp-divergence"},
      {"divergent_branches", "divergent branch*", "warp-divergence"},
      {"barriers", "arrival* of a warp at a barrier", "barrier"},
      {"flops", "floating-point operation*"},
      {"depth", "instruction* in the longest warp"},
      {"shuffles", "shuffle*", "warp-shuffle", {"ptx:shfl", "ptx:redux"}},
      {"votes", "warp vote*", "", {"ptx:vote", "ptx:match"}},
      {"matrix_multiplies", "tensor core instruction*", "tensor-core", {"ptx:wmma.mma", "ptx:mma"}},
      {"launches", "kernel launch*", "", {item::kDirectLaunches, item::kGraphKernels}},
      {"direct_launches", "launch* outside a graph", "cuda-graph"},
      {"graph_kernels", "kernel* run by a graph", "cuda-graph"},
      {"streams", "stream* with kernels", "stream"},
      {"concurrent_kernels", "kernel* that can run beside another", "stream"},
      {"overlapped_copies", "transfer* that can run beside a kernel", "stream"},
      {"bytes_to_device", "byte* sent to the device"},
      {"bytes_to_host", "byte* sent to the host"},
      {"largest_grid", "block* in the largest grid"},
      {"largest_block", "thread* in the largest block"},
      {"most_threads", "thread* in the largest launch"},
      {"shared_bytes", "byte* of shared memory for a block", "shared-memory"},
      {"resident_warps", "resident warp* on an SM", "occupancy"},
  };
  return all;
}

Measure measure_named(const std::string& name) {
  for (const Measure& measure : named_measures()) {
    if (measure.name == name) return measure;
  }
  if (name.starts_with(item::kPtx)) return {name, name.substr(item::kPtx.size()) + " instruction*"};
  return {name, "call* of " + name};
}

// "ptx:ld.global" covers "ptx:ld.global.f32".
bool covers(std::string_view wanted, std::string_view found) {
  return found.starts_with(wanted) &&
         (found.size() == wanted.size() || found[wanted.size()] == '.');
}

}  // namespace

std::vector<std::string> measure_names() {
  std::vector<std::string> names;
  for (const Measure& measure : named_measures()) names.push_back(measure.name);
  return names;
}

bool is_measure(const std::string& name) {
  const auto goes_on_from = [&](std::string_view start) {
    return name.starts_with(start) && name.size() > start.size();
  };
  return goes_on_from(item::kPtx) || goes_on_from("cuda") ||
         std::ranges::count(named_measures(), name, &Measure::name) > 0;
}

std::string amount_text(const std::string& measure, std::uint64_t amount) {
  const std::string wording = measure_named(measure).wording;
  const std::size_t star = wording.find('*');
  return report::counted(amount, wording.substr(0, star)) + wording.substr(star + 1);
}

std::string page_about(const std::string& measure) {
  const std::string entry = measure_named(measure).glossary_entry;
  return entry.empty() ? "" : "/glossary/" + entry;
}

std::vector<report::Spending> spent_by_line(const report::Usage& usage,
                                            const std::string& measure) {
  std::vector<std::string_view> items = measure_named(measure).items;
  if (items.empty()) items.emplace_back(measure);
  std::vector<report::Spending> lines;
  for (const report::Spending& spending : usage.spendings) {
    for (const std::string_view wanted : items) {
      if (!covers(wanted, spending.item)) continue;
      auto line = std::ranges::find_if(lines, [&at = spending.at](const report::Spending& other) {
        return other.at.line == at.line && other.at.file == at.file &&
               other.at.host_stack == at.host_stack;
      });
      if (line == lines.end()) line = lines.insert(line, {measure, spending.at});
      line->amount += spending.amount;
    }
  }
  std::ranges::stable_sort(lines, std::greater(), &report::Spending::amount);
  return lines;
}

std::uint64_t spent(const report::Usage& usage, const std::string& measure) {
  std::uint64_t total = 0;
  for (const report::Spending& line : spent_by_line(usage, measure)) total += line.amount;
  return total;
}

}  // namespace warpwise::practice
