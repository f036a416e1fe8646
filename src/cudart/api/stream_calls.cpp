// Streams, events and host functions.
#include <algorithm>
#include <utility>

#include "cudart/api/api.hpp"
#include "cudart/graph/capture.hpp"
#include "cudart/host/reporter.hpp"
#include "cudart/queue/scheduler.hpp"

namespace {

constexpr int kLeastPriority = 0;
constexpr int kGreatestPriority = -5;

WorkList work_to_wait_for(cudaStream_t stream) {
  WorkList work = outstanding_work(*stream_at(stream));
  check_unsafe_call_is_allowed();
  return work;
}

WorkPointer work_behind(cudaEvent_t handle) {
  const std::shared_ptr<Event> event = events().at(handle);
  check_not_captured(*event);
  return event->recorded;
}

WorkPointer timed_work_behind(cudaEvent_t handle, const char* which) {
  WorkPointer work = work_behind(handle);
  if (work && (events().at(handle)->flags & cudaEventDisableTiming) == 0) return work;
  throw Failure{
      .code = cudaErrorInvalidResourceHandle,
      .message = fmt::format("the {} event has no time: it was {}", which,
                             work ? "made with cudaEventDisableTiming" : "never recorded"),
      .help = "make both events with cudaEventCreate, and call cudaEventRecord on each.",
      .learn_more = "/glossary/event"};
}

void warn_of_early_timing() {
  send(report::Finding{
      .kind = "missing-sync",
      .severity = report::Severity::kWarning,
      .message = "cudaEventElapsedTime gives no time, since an event has not happened yet",
      .locations = {host_location(call_site(), "this returns cudaErrorNotReady")},
      .help = "call cudaEventSynchronize on the later event first.",
      .learn_more = "/glossary/event"});
}

}  // namespace

cudaError_t cudart::event_elapsed_time(float* ms, cudaEvent_t start, cudaEvent_t end) {
  return polling_call("cudaEventElapsedTime", [&] {
    const WorkList ends = {timed_work_behind(start, "start"), timed_work_behind(end, "end")};
    if (!poll(ends, Waiter::kRuntime)) {
      warn_of_early_timing();
      return false;
    }
    const double end_ns = finish_ns_of(*ends[1]);
    result(ms) = static_cast<float>((end_ns - finish_ns_of(*ends[0])) / kNsPerMs);
    static bool labelled = false;
    if (!std::exchange(labelled, true)) send(report::EventTimeRead{});
    return true;
  });
}

extern "C" {

cudaError_t cudaStreamCreateWithPriority(cudaStream_t* stream, unsigned flags, int priority) {
  return device_call(__func__, [&] {
    check_flags(flags, cudaStreamNonBlocking);
    result(stream) = create_stream(flags, std::clamp(priority, kGreatestPriority, kLeastPriority));
  });
}

cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned flags) {
  return device_call(__func__, [&] { cudaStreamCreateWithPriority(stream, flags, 0); });
}

cudaError_t cudaStreamCreate(cudaStream_t* stream) {
  return device_call(__func__, [&] { cudaStreamCreateWithFlags(stream, cudaStreamDefault); });
}

cudaError_t cudaStreamDestroy(cudaStream_t stream) {
  return device_call(__func__, [&] { destroy_stream(stream); });
}

cudaError_t cudaDeviceGetStreamPriorityRange(int* least, int* greatest) {
  return device_call(__func__, [&] {
    set_if_asked(least, kLeastPriority);
    set_if_asked(greatest, kGreatestPriority);
  });
}

cudaError_t cudaStreamGetPriority(cudaStream_t stream, int* priority) {
  return device_call(__func__, [&] { result(priority) = stream_at(stream)->priority; });
}

cudaError_t cudaStreamGetFlags(cudaStream_t stream, unsigned* flags) {
  return device_call(__func__, [&] { result(flags) = stream_at(stream)->flags; });
}

cudaError_t cudaStreamGetId(cudaStream_t stream, unsigned long long* id) {
  return device_call(__func__, [&] { result(id) = stream_at(stream)->id; });
}

cudaError_t cudaStreamGetDevice(cudaStream_t stream, int* device) {
  return device_call(__func__, [&] {
    stream_at(stream);
    result(device) = 0;
  });
}

cudaError_t cudaStreamSetAttribute(cudaStream_t stream, cudaLaunchAttributeID which,
                                   const cudaLaunchAttributeValue* value) {
  return device_call(__func__, [&] { stream_at(stream)->hints[which] = given(value); });
}

cudaError_t cudaStreamGetAttribute(cudaStream_t stream, cudaLaunchAttributeID which,
                                   cudaLaunchAttributeValue* value) {
  return device_call(__func__, [&] { result(value) = stream_at(stream)->hints[which]; });
}

cudaError_t cudaStreamCopyAttributes(cudaStream_t to, cudaStream_t from) {
  return device_call(__func__, [&] { stream_at(to)->hints = stream_at(from)->hints; });
}

cudaError_t cudaStreamSynchronize(cudaStream_t stream) {
  return host_call(__func__, [&] { wait_for(work_to_wait_for(stream)); });
}

cudaError_t cudaStreamQuery(cudaStream_t stream) {
  return polling_call(__func__, [&] { return poll(work_to_wait_for(stream)); });
}

cudaError_t cudaStreamWaitEvent(cudaStream_t handle, cudaEvent_t event, unsigned flags) {
  return device_call(__func__, [&] {
    check_flags(flags, cudaEventWaitExternal);
    const StreamPointer stream = stream_at(handle);
    const std::shared_ptr<Event> awaited = events().at(event);
    if (flags == cudaEventWaitExternal && stream->capture) {
      capture_task(*stream, {.type = cudaGraphNodeTypeWaitEvent, .event = event});
    } else {
      wait_for_event(*stream, *awaited);
    }
  });
}

cudaError_t cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t function, void* data) {
  return device_call(__func__, [&] {
    submit(*stream_at(stream), HostCall{.function = given(function, "the function"), .data = data});
  });
}

cudaError_t cudaStreamAddCallback(cudaStream_t handle, cudaStreamCallback_t callback, void* data,
                                  unsigned flags) {
  return device_call(__func__, [&] {
    check_flags(flags, 0);
    const StreamPointer stream = stream_at(handle);
    if (stream->capture) fail_during_capture(*stream->capture);
    submit(*stream,
           HostCall{.callback = given(callback, "the function"), .stream = handle, .data = data});
  });
}

cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned flags) {
  return device_call(__func__, [&] {
    check_flags(flags, cudaEventBlockingSync | cudaEventDisableTiming | cudaEventInterprocess);
    if ((flags & cudaEventInterprocess) != 0 && (flags & cudaEventDisableTiming) == 0) {
      fail(cudaErrorInvalidValue, "an event that processes share cannot be timed",
           "add cudaEventDisableTiming.");
    }
    result(event) = events().add(std::make_shared<Event>(Event{.flags = flags}));
  });
}

cudaError_t cudaEventCreate(cudaEvent_t* event) {
  return device_call(__func__, [&] { cudaEventCreateWithFlags(event, cudaEventDefault); });
}

cudaError_t cudaEventDestroy(cudaEvent_t event) {
  return device_call(__func__, [&] { events().remove(event); });
}

cudaError_t cudaEventRecordWithFlags(cudaEvent_t event, cudaStream_t handle, unsigned flags) {
  return device_call(__func__, [&] {
    check_flags(flags, cudaEventRecordExternal);
    const StreamPointer stream = stream_at(handle);
    const std::shared_ptr<Event> recorded = events().at(event);
    if (flags == cudaEventRecordExternal && stream->capture) {
      capture_task(*stream, {.type = cudaGraphNodeTypeEventRecord, .event = event});
    } else {
      record_event(*recorded, *stream);
    }
  });
}

cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream) {
  return device_call(__func__,
                     [&] { cudaEventRecordWithFlags(event, stream, cudaEventRecordDefault); });
}

cudaError_t cudaEventSynchronize(cudaEvent_t event) {
  return device_call(__func__, [&] { wait_for({work_behind(event)}); });
}

cudaError_t cudaEventQuery(cudaEvent_t event) {
  return polling_call(__func__, [&] { return poll({work_behind(event)}); });
}

}  // extern "C"
