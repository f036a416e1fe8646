#include "cudart/queue/stream.hpp"

#include <utility>

#include "cudart/graph/capture.hpp"
#include "cudart/host/call.hpp"
#include "cudart/host/reporter.hpp"
#include "cudart/queue/costs.hpp"
#include "cudart/queue/scheduler.hpp"

namespace warpwise::cudart {
namespace {

// A card's queue also makes the host wait when it is full.
constexpr std::uint64_t kWorkBetweenCheckpoints = 1024;

Handles<Stream, cudaStream_t> stream_handles("a stream");
StreamPointer legacy_stream = std::make_shared<Stream>();
std::uint64_t streams_created = 0;
std::uint64_t device_generation = 1;

// The last work of each blocking stream that has had any since the legacy stream did.
std::map<std::uint64_t, WorkPointer> ahead_of_legacy;

bool is_legacy(const Stream& stream) { return stream.id == 0; }
bool is_blocking(const Stream& stream) { return (stream.flags & cudaStreamNonBlocking) == 0; }

StreamPointer this_threads_stream() {
  thread_local cudaStream_t handle = nullptr;
  thread_local std::uint64_t generation = 0;
  if (generation != device_generation) handle = create_stream(cudaStreamDefault, 0);
  generation = device_generation;
  return stream_handles.at(handle);
}

WorkPointer submit_after(Stream& stream, Action action, WorkPointer other_work) {
  WorkList after = predecessors(stream);
  after.push_back(std::move(other_work));
  time_call(call_ns(action));
  WorkPointer work =
      enqueue(std::move(action), {.stream = stream.id, .chain = stream.id}, std::move(after));
  append(stream, work, 1);
  return work;
}

}  // namespace

cudaStream_t create_stream(unsigned flags, int priority) {
  return stream_handles.add(std::make_shared<Stream>(
      Stream{.id = ++streams_created, .flags = flags, .priority = priority}));
}

void destroy_stream(cudaStream_t handle) {
  const StreamPointer stream = stream_handles.remove(handle);
  if (stream->capture) abandon_capture(*stream);
  // What is left must stay, since the legacy stream still waits for it.
  auto entry = ahead_of_legacy.begin();
  while (entry != ahead_of_legacy.end() && entry->second->finished) {
    entry = ahead_of_legacy.erase(entry);
  }
}

StreamPointer stream_at(cudaStream_t handle) {
  if (handle == nullptr) {
    handle = default_stream_is_per_thread() ? cudaStreamPerThread : cudaStreamLegacy;
  }
  if (handle == cudaStreamLegacy) return legacy_stream;
  return handle == cudaStreamPerThread ? this_threads_stream() : stream_handles.at(handle);
}

Handles<Event, cudaEvent_t>& events() {
  static Handles<Event, cudaEvent_t> handles("an event");
  return handles;
}

WorkList predecessors(const Stream& stream) {
  WorkList work = outstanding_work(stream);
  if (!is_legacy(stream) && is_blocking(stream)) work.push_back(legacy_stream->last);
  return work;
}

WorkList outstanding_work(const Stream& stream) {
  if (stream.capture) fail_during_capture(*stream.capture);
  WorkList work = {stream.last};
  if (is_legacy(stream)) {
    check_no_blocking_stream_captures();
    for (const auto& [id, last] : ahead_of_legacy) work.push_back(last);
  }
  return work;
}

void append(Stream& stream, WorkPointer work, std::size_t pieces) {
  stream.last = std::move(work);
  if (is_legacy(stream)) {
    ahead_of_legacy.clear();
  } else if (is_blocking(stream)) {
    ahead_of_legacy[stream.id] = stream.last;
  }
  stream.checkpoint_age += pieces;
  if (stream.checkpoint_age >= kWorkBetweenCheckpoints) {
    stream.checkpoint_age = 0;
    wait_for({std::exchange(stream.checkpoint, stream.last)}, Waiter::kRuntime);
  }
  bound_pending_work();
}

WorkPointer submit(Stream& stream, Action action) {
  if (!stream.capture) return submit_after(stream, std::move(action), nullptr);
  capture_task(stream, task_for(std::move(action)));
  return nullptr;
}

void wait_if_launches_block(const WorkPointer& launch) {
  if (launch && settings().launches_block) wait_for({launch});
}

Marker marker_for(const Event& event) {
  const bool is_timed = (event.flags & cudaEventDisableTiming) == 0;
  return {.role = is_timed ? Marker::Role::kTimedEvent : Marker::Role::kFree};
}

void record_event(Event& event, Stream& stream) {
  event.recorded = stream.capture ? nullptr : submit(stream, marker_for(event));
  event.capture = stream.capture;
  event.frontier = stream.frontier;
}

void wait_for_event(Stream& stream, const Event& event) {
  if (stream.capture || event.capture) {
    capture_wait(stream, event);
  } else {
    submit_after(stream, Marker{.role = Marker::Role::kWait}, event.recorded);
  }
}

void destroy_all_streams_and_events() {
  abandon_all_captures();
  events().clear();
  stream_handles.clear();
  ahead_of_legacy.clear();
  legacy_stream = std::make_shared<Stream>();
  ++device_generation;
}

}  // namespace warpwise::cudart
