#include "cudart/graph/executable.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "analysis/h100_constants.hpp"
#include "cudart/host/call.hpp"
#include "cudart/host/host_platform.hpp"
#include "cudart/queue/scheduler.hpp"

namespace warpwise::cudart {
namespace {

const AllocationPointer& memory_of(const Task& task) { return std::get<Marker>(task.action).keeps; }

void check_memory_was_freed(const Graph& graph) {
  for (const auto& [handle, node] : graph.nodes) {
    if (node.task.type != cudaGraphNodeTypeMemAlloc) continue;
    const sim::Region& region = memory_of(node.task)->region;
    if (!program_owns(region.base)) continue;
    throw Failure{.message = "the graph allocates memory that its last launch left unfreed",
                  .help =
                      "free it between launches, or instantiate the graph with "
                      "cudaGraphInstantiateFlagAutoFreeOnLaunch.",
                  .related = history_of(region)};
  }
}

// A stream's graphs run one after another, so they can use the same chains for their branches.
std::uint64_t chain_of_branch(std::uint64_t stream, std::size_t branch) {
  constexpr std::uint64_t kPastAllStreams = std::uint64_t{1} << 31;
  static std::map<std::pair<std::uint64_t, std::size_t>, std::uint64_t> chains;
  if (branch == 0) return stream;
  return chains.try_emplace({stream, branch}, kPastAllStreams + chains.size()).first->second;
}

std::uint64_t graph_launches = 0;

// Queues a graph's nodes with just the graph's own dependencies, so that a missing one can show.
class GraphLaunch {
 public:
  explicit GraphLaunch(std::uint64_t stream) : stream_(stream) {}

  [[nodiscard]] std::size_t pieces() const { return pieces_; }

  // Returns work that finishes when all of the graph has.
  WorkPointer queue_graph(const Graph& graph, WorkList before) {
    const WorkPointer start = queue(Marker{}, std::move(before));
    std::map<cudaGraphNode_t, WorkPointer> queued;
    WorkList all = {start};
    for (cudaGraphNode_t handle : execution_order(graph)) {
      const Node& node = graph.nodes.at(handle);
      WorkList after = {start};
      for (cudaGraphNode_t earlier : node.after) after.push_back(queued[earlier]);
      all.push_back(queued[handle] = node.enabled ? queue_task(node.task, std::move(after))
                                                  : queue(Marker{}, std::move(after)));
    }
    return queue(Marker{}, std::move(all));
  }

 private:
  // A node goes on with the first chain whose end it follows, or else begins one.
  std::uint64_t chain_after(const WorkList& after) const {
    for (const WorkPointer& earlier : after) {
      if (!earlier) continue;
      const auto end = chain_ends_.find(earlier->route.chain);
      if (end != chain_ends_.end() && end->second == earlier->number) return end->first;
    }
    return chain_of_branch(stream_, chain_ends_.size());
  }

  WorkPointer queue(Action action, WorkList after) {
    ++pieces_;
    const Route route{.stream = stream_, .chain = chain_after(after), .graph_launch = number_};
    WorkPointer work = enqueue(std::move(action), route, std::move(after));
    chain_ends_[route.chain] = work->number;
    return work;
  }

  WorkPointer queue_task(const Task& task, WorkList after) {
    switch (task.type) {
      case cudaGraphNodeTypeGraph:
        return queue_graph(*task.child, std::move(after));
      case cudaGraphNodeTypeEventRecord: {
        const std::shared_ptr<Event> event = events().at(task.event);
        event->capture.reset();
        return event->recorded = queue(marker_for(*event), std::move(after));
      }
      case cudaGraphNodeTypeWaitEvent:
        after.push_back(events().at(task.event)->recorded);
        break;
      case cudaGraphNodeTypeMemAlloc:
        give_to_program(memory_of(task));
        break;
      case cudaGraphNodeTypeMemFree:
        take_from_program(pointer_to(memory_of(task)->region.base), Family::kDevice);
        break;
      default:
        break;
    }
    return queue(task.action, std::move(after));
  }

  std::uint64_t stream_;
  std::uint64_t number_ = ++graph_launches;
  std::size_t pieces_ = 0;
  std::map<std::uint64_t, std::uint64_t> chain_ends_;
};

// Nodes pair up in the order in which they were added.
cudaGraphExecUpdateResultInfo compare_shapes(const Graph& older, const Graph& newer) {
  if (older.nodes.size() != newer.nodes.size()) return {cudaGraphExecUpdateErrorTopologyChanged};
  std::map<cudaGraphNode_t, cudaGraphNode_t> twin_of;
  auto next = older.nodes.begin();
  for (const auto& [handle, node] : newer.nodes) twin_of[handle] = (next++)->first;

  for (const auto& [handle, node] : newer.nodes) {
    const Node& twin = older.nodes.at(twin_of[handle]);
    if (!std::equal(node.after.begin(), node.after.end(), twin.after.begin(), twin.after.end(),
                    [&](cudaGraphNode_t a, cudaGraphNode_t b) { return twin_of[a] == b; })) {
      return {cudaGraphExecUpdateErrorTopologyChanged, handle};
    }
    if (node.task.type != twin.task.type) return {cudaGraphExecUpdateErrorNodeTypeChanged, handle};
    if (!node.task.child) continue;
    const cudaGraphExecUpdateResultInfo inner = compare_shapes(*twin.task.child, *node.task.child);
    if (inner.result != cudaGraphExecUpdateSuccess) return inner;
  }
  return {cudaGraphExecUpdateSuccess};
}

}  // namespace

void launch(Executable& executable, Stream& stream) {
  WorkList before = predecessors(stream);
  before.push_back(executable.last_launch);
  if ((executable.flags & cudaGraphInstantiateFlagAutoFreeOnLaunch) == 0) {
    check_memory_was_freed(*executable.graph);
  }
  time_call(h100::kGraphCallNs);
  GraphLaunch queued(stream.id);
  executable.last_launch = queued.queue_graph(*executable.graph, std::move(before));
  append(stream, executable.last_launch, queued.pieces());
  wait_if_launches_block(executable.last_launch);
}

cudaGraphExecUpdateResultInfo update(Executable& executable, const Graph& newer) {
  const cudaGraphExecUpdateResultInfo outcome = compare_shapes(*executable.graph, newer);
  if (outcome.result != cudaGraphExecUpdateSuccess) return outcome;
  const std::shared_ptr<Graph> snapshot = snapshot_graph(newer);
  auto next = snapshot->nodes.begin();
  for (auto& [handle, node] : executable.graph->nodes) node.task = std::move((next++)->second.task);
  return outcome;
}

}  // namespace warpwise::cudart
