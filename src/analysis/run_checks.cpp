#include "analysis/run_checks.hpp"

#include "analysis/races/transfer_races.hpp"
#include "analysis/shadow.hpp"

namespace warpwise::analysis {
namespace {

ByteStates* states_on_device(const Box& box) {
  const bool on_device = box.region != nullptr && box.region->kind < sim::RegionKind::kPinned;
  return on_device ? &shadow_of(*box.region).bytes : nullptr;
}

}  // namespace

// Bytes that no kernel touched may be copied freely: a result seldom fills its whole buffer.
std::vector<report::Finding> RunChecks::note(const Transfer& transfer,
                                             const HostStackOf& host_stack_of) {
  std::vector<report::Finding> findings = transfer_races(launches, transfer, host_stack_of);
  if (!findings.empty()) sources.excuse_unwritten_memory();
  ByteStates* const from = states_on_device(transfer.from);
  ByteStates* const to = states_on_device(transfer.to);
  const sim::u64 width = transfer.extent[0];
  for (sim::u64 row = 0; row < transfer.rows(); ++row) {
    for (const Box* box : {&transfer.from, &transfer.to}) {
      if (states_on_device(*box) == nullptr) continue;
      estimates.l2.pass_through(shadow_of(*box->region).lines, transfer.offset_of(*box, row), width,
                                box == &transfer.to);
    }
    for (sim::u64 done = 0; done < width;) {
      const ByteStates::Run run =
          from != nullptr
              ? from->run_at(transfer.offset_of(transfer.from, row) + done, width - done)
              : ByteStates::Run{kDefined, width};
      if (to != nullptr) {
        to->fill(transfer.offset_of(transfer.to, row) + done, run.length, run.state);
      } else if (run.state >= kFirstSource && !sources[run.state].is_settled) {
        auto finding =
            sources.accuse(run.state, Use::kCopyToHost,
                           {.host_stack = host_stack_of(transfer.origin)}, host_stack_of);
        if (finding) findings.push_back(std::move(*finding));
      }
      done += run.length;
    }
  }
  return findings;
}

}  // namespace warpwise::analysis
