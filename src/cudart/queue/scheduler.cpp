#include "cudart/queue/scheduler.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <map>
#include <random>
#include <thread>
#include <utility>

#include "cudart/audit/audit.hpp"
#include "cudart/host/call.hpp"
#include "cudart/host/lock.hpp"
#include "cudart/host/reporter.hpp"
#include "cudart/queue/checks.hpp"

namespace warpwise::cudart {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kMostPendingWork = 16384;
constexpr std::ptrdiff_t kShuffleWindow = 64;

// A signal handler or another process may yet write what a kernel waits for.
constexpr auto kDeadlockPatience = 10s;

// A host may wait for a callback, or spin on shared memory, and never call CUDA. After this many
// quiet ticks, the work runs without being asked for.
constexpr auto kTick = 10ms;
constexpr unsigned kTicksForHostCall = 5;
constexpr unsigned kTicksForSharedMemory = 100;

// A host that has touched no guarded memory is most likely busy, and may yet forget to wait.
constexpr unsigned kTicksForBusyHost = 500;

std::map<std::uint64_t, WorkPointer> pending_work;
std::uint64_t submitted_count = 0;
std::uint64_t search_count = 0;
unsigned waits_in_progress = 0;
double host_timer_ns = 0;
std::atomic<unsigned> pending_host_calls = 0;
std::atomic<std::uint64_t> host_activity = 0;

bool is_pending(const WorkPointer& work) { return work && !work->finished; }

bool advance_work(Work& work) {
  const bool is_host_call = std::holds_alternative<HostCall>(work.action);
  const bool progressed = step(work);
  if (work.finished && pending_work.erase(work.number) != 0 && is_host_call) --pending_host_calls;
  let_others_in();
  return progressed;
}

WorkList all_pending_work() {
  WorkList list;
  list.reserve(pending_work.size());
  for (const auto& [number, work] : pending_work) list.push_back(work);
  return list;
}

bool advance_any_ready_work() {
  bool progressed = false;
  for (const WorkPointer& work : all_pending_work()) {
    if (is_ready(*work) && advance_work(*work)) progressed = true;
  }
  return progressed;
}

void pause_for_the_host() {
  const Unlocked unlocked;
  std::this_thread::sleep_for(50us);
}

// In order of submission, so each entry is ready once those before it have finished.
WorkList needed_for(const WorkList& targets) {
  const std::uint64_t search = ++search_count;
  WorkList needed;
  const auto add_all = [&](const WorkList& list) {
    for (const WorkPointer& work : list) {
      if (!is_pending(work) || work->visited_in == search) continue;
      work->visited_in = search;
      needed.push_back(work);
    }
  };
  add_all(targets);
  for (std::size_t done = 0; done < needed.size();) add_all(needed[done++]->after);
  std::sort(needed.begin(), needed.end(),
            [](const WorkPointer& a, const WorkPointer& b) { return a->number < b->number; });
  return needed;
}

// Under --seed, streams that nothing orders take their turns in another order.
void shuffle_to_front(WorkList::iterator first, WorkList::iterator end) {
  static std::minstd_rand generator(settings().seed);
  std::vector<WorkList::iterator> ready;
  for (auto next = first; next != end && next - first < kShuffleWindow; ++next) {
    if (is_ready(**next)) ready.push_back(next);
  }
  if (ready.empty()) return;
  const auto chosen = ready[generator() % ready.size()];
  std::rotate(first, chosen, chosen + 1);
}

struct Waiting {
  Waiting() { ++waits_in_progress; }
  ~Waiting() { --waits_in_progress; }
};

// The host waits for kernels that all wait too, and it has no other thread to help them.
bool is_deadlocked() {
  bool stalled = std::none_of(pending_work.begin(), pending_work.end(),
                              [](const auto& entry) { return entry.second->host_call != nullptr; });
  for (const auto& [number, work] : pending_work) {
    if (work->launch && !work->launch->is_stalled()) stalled = false;
  }
  return stalled && program_has_one_thread();
}

enum class IfStuck : std::uint8_t { kKeepWaiting, kGiveUp };

bool run_until_done(const WorkList& targets, IfStuck if_stuck) {
  WorkList needed = needed_for(targets);
  const Waiting waiting;
  for (auto next = needed.begin(); next != needed.end(); ++next) {
    if (settings().seed != 0) shuffle_to_front(next, needed.end());
    const auto began = std::chrono::steady_clock::now();
    while (!(*next)->finished) {
      ++host_activity;
      if (advance_work(**next) || advance_any_ready_work()) continue;
      if (if_stuck == IfStuck::kGiveUp) return false;
      if ((*next)->launch && std::chrono::steady_clock::now() - began > kDeadlockPatience &&
          is_deadlocked())
        (*next)->launch->end_as_deadlock();
      pause_for_the_host();
    }
  }
  for (const WorkPointer& target : targets) {
    if (target) host_timer_ns = std::max(host_timer_ns, target->timer_ns);
  }
  catch_up_clock();
  return true;
}

unsigned ticks_of_patience() {
  if (pending_host_calls > 0) return kTicksForHostCall;
  return has_guards() && !has_early_accesses() ? kTicksForBusyHost : kTicksForSharedMemory;
}

void watch_for_a_quiet_host() {
  std::uint64_t seen = 0;
  for (unsigned quiet_ticks = 0;; ++quiet_ticks) {
    std::this_thread::sleep_for(kTick);
    if (std::exchange(seen, host_activity) != seen) quiet_ticks = 0;
    if (quiet_ticks < ticks_of_patience()) continue;
    host_call("the device", [&] {
      while (host_activity == seen && !pending_work.empty()) {
        if (!advance_any_ready_work()) pause_for_the_host();
      }
    });
  }
}

void start_watching_the_host() {
  static bool started = false;
  if (!std::exchange(started, true)) start_background_thread(watch_for_a_quiet_host);
}

}  // namespace

WorkPointer enqueue(Action action, Route route, WorkList after) {
  ++host_activity;
  std::erase(after, nullptr);
  auto work = std::make_shared<Work>(Work{.action = std::move(action),
                                          .after = std::move(after),
                                          .route = route,
                                          .number = ++submitted_count,
                                          .timer_ns = host_timer_ns});
  time_queueing(*work);
  note_submitted(*work);
  audit_submitted(*work);
  if (std::holds_alternative<Marker>(work->action) && is_ready(*work)) {
    step(*work);
    return work;
  }
  work->watch = Watch::over(work->action);
  pending_work.emplace_hint(pending_work.end(), work->number, work);
  if (std::holds_alternative<HostCall>(work->action)) ++pending_host_calls;
  if (pending_host_calls > 0 || host_shares_memory()) start_watching_the_host();
  return work;
}

void bound_pending_work() {
  while (pending_work.size() > kMostPendingWork) {
    wait_for({pending_work.begin()->second}, Waiter::kRuntime);
  }
}

void wait_for(const WorkList& targets, Waiter waiter) {
  time_wait(targets, waiter);
  run_until_done(targets, IfStuck::kKeepWaiting);
  check_device_health();
}

void drain() {
  time_wait_for_all(Waiter::kRuntime);
  run_until_done(all_pending_work(), IfStuck::kKeepWaiting);
}

void run_what_can_run() { run_until_done(all_pending_work(), IfStuck::kGiveUp); }

void wait_for_all() {
  time_wait_for_all(Waiter::kProgram);
  run_until_done(all_pending_work(), IfStuck::kKeepWaiting);
  check_device_health();
}

bool poll(const WorkList& targets, Waiter waiter) {
  bool first_look = false;
  for (const WorkPointer& target : targets) {
    if (is_pending(target) && !std::exchange(target->polled, true)) first_look = true;
  }
  const bool done = !first_look && run_until_done(targets, IfStuck::kGiveUp);
  if (done) {
    time_wait(targets, waiter);
    catch_up_clock();
  }
  check_device_health();
  return done;
}

Origin first_pending_launch() {
  for (const auto& [number, work] : pending_work) {
    if (const auto* call = std::get_if<KernelCall>(&work->action)) return call->origin;
  }
  return 0;
}

void report_running_kernels() {
  bool any_running = false;
  for (const auto& [number, work] : pending_work) any_running |= report_interruption(*work);
  const Origin next_launch = first_pending_launch();
  if (any_running || waits_in_progress == 0 || next_launch == 0) return;
  send(report::Finding{
      .kind = "timeout",
      .message = "the program was stopped while it waited for kernels that had yet to run",
      .locations = {host_location(next_launch, "this one was next")},
      .help = "make fewer or smaller launches, try --fast, or raise --timeout.",
      .learn_more = "/glossary/kernel"});
}

}  // namespace warpwise::cudart
