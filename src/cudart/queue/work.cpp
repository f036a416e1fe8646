#include "cudart/queue/work.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <cstdio>
#include <mutex>

#include "cudart/audit/audit.hpp"
#include "cudart/host/call.hpp"
#include "cudart/host/host_platform.hpp"
#include "cudart/host/lock.hpp"
#include "cudart/host/reporter.hpp"
#include "cudart/queue/checks.hpp"
#include "cudart/queue/virtual_clock.hpp"
#include "report/user_code.hpp"

namespace warpwise::cudart {

struct RunningHostCall {
  std::mutex mutex;
  std::condition_variable changed;
  bool returned = false;
};

namespace {

// A host function that takes longer may be waiting for the thread that waits for it.
constexpr std::chrono::milliseconds kHostCallPatience{200};

void begin_work(Work& work) {
  for (const WorkPointer& earlier : work.after) {
    work.timer_ns = std::max(work.timer_ns, earlier->timer_ns);
  }
  work.timer_ns = std::max(work.timer_ns, catch_up_clock());
  work.after = WorkList();
  work.started = true;
}

void finish_work(Work& work) {
  settle_cost(work);
  work.timer_ns += work.job->demand.busy_ns + work.job->demand.tail_ns;
  work.finished = true;
  note_finished(work);
  work.launch.reset();
  work.meter.reset();
  if (work.watch) work.watch->report(work.action);
  work.watch.reset();
  work.action = Marker{};
}

cudaError_t error_for(const sim::Fault& fault) {
  using Kind = sim::Fault::Kind;
  switch (fault.kind) {
    case Kind::kBadAddress:
    case Kind::kReadOnly:
    case Kind::kBadTexture:
    case Kind::kOutsideSurface:
      return cudaErrorIllegalAddress;
    case Kind::kMisaligned:
      return cudaErrorMisalignedAddress;
    case Kind::kBadCall:
      return cudaErrorInvalidPc;
    case Kind::kStackOverflow:
      return cudaErrorHardwareStackError;
    case Kind::kAssert:
      return cudaErrorAssert;
    default:
      return cudaErrorLaunchFailure;
  }
}

// Without a line of the user's in the kernel, the launch is the nearest that we have.
void send_about_kernel(const Work& work, report::Finding finding) {
  const auto has_line = [](const report::Location& location) { return !location.file.empty(); };
  if (std::none_of(finding.locations.begin(), finding.locations.end(), has_line)) {
    finding.locations.push_back(
        host_location(std::get<KernelCall>(work.action).origin, "launched here"));
  }
  for (report::Location& location : finding.locations) {
    if (report::is_library_file(location.file))
      location = host_location(std::get<KernelCall>(work.action).origin, location.label);
  }
  send(finding);
}

report::Launch report_launch(const Work& work) {
  report::Record record = work.launch->record();
  std::get<report::Launch>(record).occupancy = std::get<KernelCall>(work.action).occupancy;
  send(record);
  audit_finished(work, std::get<report::Launch>(record));
  for (report::Finding& finding : work.launch->findings(host_stack_of)) {
    send_about_kernel(work, std::move(finding));
  }
  return std::get<report::Launch>(std::move(record));
}

void report_progress(const Work& work) {
  constexpr std::chrono::milliseconds kInterval{100};
  static std::chrono::steady_clock::time_point last_sent;
  const auto now = std::chrono::steady_clock::now();
  if (now - last_sent < kInterval) return;
  last_sent = now;
  send(work.launch->running_record());
}

bool step_kernel(Work& work, KernelCall& call) {
  if (!work.launch) {
    call.config.stream = work.route.chain;
    call.config.start_ns = work.timer_ns;
    work.meter = meter_for(call);
    const std::optional<analysis::Inspection> inspection = inspection_for(work);
    work.launch = std::make_unique<analysis::InspectedLaunch>(
        device(), *call.kernel, std::move(call.config), inspection ? &*inspection : nullptr);
  }
  const sim::Progress progress = work.launch->advance();
  audit_slice(work, progress);
  if (progress == sim::Progress::kRunning || progress == sim::Progress::kWaiting) {
    report_progress(work);
    flush_records();
    return progress == sim::Progress::kRunning;
  }
  settle_cost(work, report_launch(work));
  if (const sim::Fault* fault = work.launch->fault()) {
    if (fault->kind == sim::Fault::Kind::kUnsupported) stop_as_unsupported();
    if (fault->kind == sim::Fault::Kind::kAssert) std::fputs(fault->detail.c_str(), stderr);
    sticky_error() = error_for(*fault);
  }
  finish_work(work);
  return true;
}

// As with a card, a host function has a thread of its own, so it may block.
void start_host_call(Work& work, const HostCall& call) {
  flush_records();
  work.host_call = std::make_shared<RunningHostCall>();
  ++host_functions_running();
  start_background_thread([call, status = sticky_error(), running = work.host_call] {
    in_host_function() = true;
    if (call.callback != nullptr) {
      call.callback(call.stream, status, call.data);
    } else if (status == cudaSuccess) {
      call.function(call.data);
    }
    --host_functions_running();
    const std::lock_guard guard(running->mutex);
    running->returned = true;
    running->changed.notify_all();
  });
}

bool step_host_call(Work& work, const HostCall& call) {
  const bool is_new = !work.host_call;
  if (is_new) start_host_call(work, call);
  {
    RunningHostCall& running = *work.host_call;
    const Unlocked unlocked;
    std::unique_lock guard(running.mutex);
    if (is_new)
      running.changed.wait_for(guard, kHostCallPatience, [&] { return running.returned; });
    if (!running.returned) return false;
  }
  if (!work.finished) finish_work(work);
  return true;
}

bool perform_transfer(const Action& action) {
  if (const auto* copy = std::get_if<Copy>(&action)) return perform(*copy);
  if (const auto* fill = std::get_if<Fill>(&action)) return perform(*fill);
  return true;
}

}  // namespace

bool is_ready(const Work& work) {
  return !work.finished &&
         std::all_of(work.after.begin(), work.after.end(),
                     [](const WorkPointer& earlier) { return earlier->finished; });
}

bool step(Work& work) {
  if (!work.started) begin_work(work);
  if (!std::holds_alternative<Marker>(work.action)) lower_guards();
  if (const auto* call = std::get_if<HostCall>(&work.action)) return step_host_call(work, *call);
  const bool is_skipped = kernels_are_skipped() && std::holds_alternative<KernelCall>(work.action);
  if (sticky_error() != cudaSuccess || is_skipped) {
    if (work.launch) report_launch(work);
    settle_as_dropped(work);
    finish_work(work);
    return true;
  }
  if (auto* call = std::get_if<KernelCall>(&work.action)) return step_kernel(work, *call);
  if (perform_transfer(work.action)) {
    note_transfer(work);
  } else {
    sticky_error() = cudaErrorIllegalAddress;
  }
  finish_work(work);
  return true;
}

bool report_interruption(const Work& work) {
  if (!work.launch) return false;
  report_launch(work);
  send_about_kernel(work, work.launch->timeout_finding());
  return true;
}

}  // namespace warpwise::cudart
