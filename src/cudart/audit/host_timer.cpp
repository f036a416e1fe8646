#include "cudart/audit/host_timer.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <ctime>
#include <fstream>
#include <string>
#include <utility>

#include "cudart/host/crash.hpp"
#include "cudart/host/host_stack.hpp"
#include "cudart/host/lock.hpp"
#include "cudart/host/reporter.hpp"

namespace warpwise::cudart {
namespace {

constexpr long kHostTickNs = 20'000'000;
constexpr unsigned kMostHostTicks = 50;

std::atomic<bool> host_timer_is_on = false;
std::atomic<unsigned> host_ticks = 0;

void on_host_tick(int /*signal_number*/, siginfo_t* /*details*/, void* context) {
  if (!host_timer_is_on || uses_lock() || ++host_ticks < kMostHostTicks) return;
  // If the loop was inside malloc, what follows hangs, and the grader gets a SIGALRM to go by.
  constexpr useconds_t kPatienceUs = 500'000;
  ualarm(kPatienceUs, 0);
  const Locked locked;
  const Origin origin = capture_origin(interrupted_instruction(*static_cast<ucontext_t*>(context)));
  send(report::Finding{.kind = "timeout",
                       .message = "the host's code was still running after a second",
                       .locations = {host_location(origin, "it was stopped here")}});
  stop_as_endless();
}

bool is_asleep(pid_t thread) {
  std::string status;
  std::getline(std::ifstream("/proc/self/task/" + std::to_string(thread) + "/stat"), status);
  return status.compare(status.rfind(')') + 1, 2, " S") == 0;
}

// Sleep takes no processor time. A thread that only waits its turn on a busy machine is not asleep.
void count_sleep_of(pid_t thread) {
  constexpr timespec kTick = {0, kHostTickNs};
  while (nanosleep(&kTick, nullptr) == 0) {
    if (!host_timer_is_on || !is_asleep(thread) || !nobody_holds_lock()) continue;
    if (++host_ticks >= kMostHostTicks) tgkill(getpid(), thread, SIGVTALRM);
  }
}

void start_host_ticks() {
  struct sigaction action = {};
  action.sa_sigaction = on_host_tick;
  action.sa_flags = SA_SIGINFO | SA_RESTART;
  sigaction(SIGVTALRM, &action, nullptr);

  sigevent event = {};
  event.sigev_notify = SIGEV_THREAD_ID;
  event.sigev_signo = SIGVTALRM;
  event._sigev_un._tid = gettid();
  constexpr itimerspec kPeriod = {{0, kHostTickNs}, {0, kHostTickNs}};
  timer_t timer{};
  if (timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer) == 0) {
    timer_settime(timer, 0, &kPeriod, nullptr);
  }
  start_background_thread([thread = gettid()] { count_sleep_of(thread); });
}

}  // namespace

void set_host_timer(bool on) {
  static bool started = false;
  if (!std::exchange(started, true)) start_host_ticks();
  host_timer_is_on = on;
}

void stop_as_endless() {
  constexpr int kTimedOutStatus = 124;
  flush_everything();
  _exit(kTimedOutStatus);
}

}  // namespace warpwise::cudart
