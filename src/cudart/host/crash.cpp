#include "cudart/host/crash.hpp"

#include <fmt/core.h>
#include <ucontext.h>

#include <cerrno>
#include <csignal>
#include <optional>

#include "cudart/host/call.hpp"
#include "cudart/host/host_platform.hpp"
#include "cudart/host/lifetime.hpp"
#include "cudart/host/lock.hpp"
#include "cudart/host/page_guard.hpp"
#include "cudart/host/reporter.hpp"
#include "cudart/memory/allocations.hpp"
#include "cudart/memory/transfer.hpp"
#include "cudart/queue/early_access.hpp"
#include "cudart/queue/scheduler.hpp"

namespace warpwise::cudart {
namespace {

struct sigaction earlier_fault_action;

struct HostFault {
  sim::Address address = 0;
  const void* instruction = nullptr;
  bool writes = false;

  [[nodiscard]] const char* verb() const { return writes ? "writes" : "reads"; }
};

HostFault read_fault(const siginfo_t& details, const ucontext_t& context) {
  HostFault fault{.address = address_of(details.si_addr),
                  .instruction = interrupted_instruction(context)};
#if defined(__x86_64__)
  constexpr greg_t kWriteBit = 2;
  fault.writes = (context.uc_mcontext.gregs[REG_ERR] & kWriteBit) != 0;
#endif
  return fault;
}

report::Finding explain_access(const HostFault& fault, const std::optional<sim::Region>& region) {
  const auto offset = static_cast<std::int64_t>(fault.address - (region ? region->base : 0));
  const std::string place = region ? fmt::format("offset {} of {}", offset, describe(*region)) : "";
  // The C library keeps a block's size just before it.
  if (region && !fault.writes && offset == -static_cast<std::int64_t>(sizeof(std::size_t))) {
    return {.kind = "bad-free",
            .message = fmt::format("free or delete got CUDA's memory: {}", describe(*region)),
            .help = fmt::format("give it back with {}.", region->kind == sim::RegionKind::kPinned
                                                             ? "cudaFreeHost"
                                                             : "cudaFree")};
  }
  if (!region || sim::is_device_address(fault.address)) {
    return {.kind = "host-access",
            .message = fmt::format("host code {} device memory{}{}", fault.verb(),
                                   region ? ", at " : "", place),
            .help =
                "only kernels can follow a pointer from cudaMalloc. Copy the data with cudaMemcpy, "
                "or allocate it with cudaMallocManaged."};
  }
  if (region->freed) {
    return {.kind = "use-after-free",
            .message = fmt::format("host code {} {} after it was freed", fault.verb(), place),
            .help = "free the memory after its last use."};
  }
  return {.kind = "out-of-bounds",
          .message = fmt::format("host code {} at {}", fault.verb(), place),
          .help = "check the index, and that the allocation's size is in bytes: n * sizeof(T)."};
}

void report_host_fault(const HostFault& fault) {
  const bool on_device = sim::is_device_address(fault.address + sizeof(std::size_t));
  if (!on_device && !is_shared_address(fault.address)) return report_crash_in_copy();
  const std::optional<sim::Region> region = device().memory.nearest(fault.address);
  if (!on_device && !region) return;
  report::Finding finding = explain_access(fault, region);
  if (region) finding.locations = history_of(*region);
  const char* verb = finding.kind == "bad-free" ? "frees" : fault.verb();
  finding.locations.insert(
      finding.locations.begin(),
      host_location(capture_origin(fault.instruction), fmt::format("the host {} it", verb)));
  send(finding);
}

// A result that was read too early may be why the program dies.
void report_early_accesses(bool interrupted_runtime) {
  if (!interrupted_runtime && has_early_accesses()) run_what_can_run();
}

void on_fault(int signal_number, siginfo_t* details, void* raw_context) {
  if (details->si_code <= 0) {
    sigaction(signal_number, &earlier_fault_action, nullptr);
    raise(signal_number);  // it was sent, and so would not happen again
    return;
  }
  const int error_number = errno;
  ucontext_t& context = *static_cast<ucontext_t*>(raw_context);
  const HostFault fault = read_fault(*details, context);
  const bool in_runtime = uses_lock();
  // Other faults may be those of a simulator's thread, for which the lock's holder waits.
  const bool ours = in_runtime || sim::is_device_address(fault.address + sizeof(std::size_t)) ||
                    is_shared_address(fault.address) || has_early_accesses() ||
                    device().memory.find(fault.address) != nullptr;
  if (ours && is_owning_process()) {
    const Locked locked;
    if (pass_guard(fault.address, context)) {
      if (in_runtime) {
        lower_guards();
      } else {
        note_host_access(fault.address, fault.writes, fault.instruction);
      }
      errno = error_number;
      return;
    }
    report_host_fault(fault);
    report_early_accesses(in_runtime);
    flush_everything();
  }
  // Returning runs the faulty instruction again, under the earlier action.
  sigaction(signal_number, &earlier_fault_action, nullptr);
}

void on_abort(int signal_number) {
  if (is_owning_process() && !uses_lock() && has_early_accesses()) {
    const Locked locked;
    report_early_accesses(false);
    flush_everything();
  }
  die_of(signal_number);
}

}  // namespace

const void* interrupted_instruction([[maybe_unused]] const ucontext_t& context) {
#if defined(__x86_64__)
  return pointer_to(context.uc_mcontext.gregs[REG_RIP]);
#elif defined(__aarch64__)
  return pointer_to(context.uc_mcontext.pc);
#else
  return nullptr;
#endif
}

void watch_for_crashes() {
  struct sigaction action = {};
  sigaction(SIGABRT, nullptr, &action);
  if (action.sa_handler == SIG_DFL) std::signal(SIGABRT, on_abort);
  action = {};
  action.sa_sigaction = on_fault;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  sigaction(SIGSEGV, &action, &earlier_fault_action);
}

bool sees_faults() {
  struct sigaction action = {};
  sigaction(SIGSEGV, nullptr, &action);
  return action.sa_sigaction == on_fault;
}

}  // namespace warpwise::cudart
