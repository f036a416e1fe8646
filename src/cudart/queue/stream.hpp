// Streams and events: the order that they put on work.
#pragma once

#include <map>

#include "cudart/graph/graph.hpp"
#include "cudart/host/handles.hpp"
#include "cudart/queue/work.hpp"

namespace warpwise::cudart {

struct Capture;

struct Stream {
  std::uint64_t id = 0;  // 0 is the legacy default stream
  unsigned flags = 0;
  int priority = 0;
  std::map<cudaLaunchAttributeID, cudaLaunchAttributeValue> hints;

  WorkPointer last;
  WorkPointer checkpoint;  // earlier work, which must finish before the queue grows much longer
  std::uint64_t checkpoint_age = 0;

  std::shared_ptr<Capture> capture;
  NodeList frontier;  // while capturing, what the next node comes after
};
using StreamPointer = std::shared_ptr<Stream>;

struct Event {
  unsigned flags = 0;
  WorkPointer recorded;

  std::shared_ptr<Capture> capture;  // set if it was last recorded in one
  NodeList frontier;
};

cudaStream_t create_stream(unsigned flags, int priority);
void destroy_stream(cudaStream_t handle);
StreamPointer stream_at(cudaStream_t handle);

Handles<Event, cudaEvent_t>& events();

// What must finish before new work in this stream can start, by the default stream's rules too.
WorkList predecessors(const Stream& stream);

// What synchronising with the stream waits for.
WorkList outstanding_work(const Stream& stream);

// Makes queued work, of this many pieces, the stream's last. May wait, if the queue is long.
void append(Stream& stream, WorkPointer work, std::size_t pieces);

// Queues the action, or adds it to the graph if the stream is capturing, and then returns null.
WorkPointer submit(Stream& stream, Action action);

// Under CUDA_LAUNCH_BLOCKING=1 a launch returns when its work is done, and with its error.
void wait_if_launches_block(const WorkPointer& launch);

Marker marker_for(const Event& event);
void record_event(Event& event, Stream& stream);
void wait_for_event(Stream& stream, const Event& event);

void destroy_all_streams_and_events();

}  // namespace warpwise::cudart
