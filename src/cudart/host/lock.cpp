#include "cudart/host/lock.hpp"

#include <atomic>
#include <csignal>
#include <filesystem>
#include <mutex>
#include <thread>

namespace warpwise::cudart {
namespace {

std::atomic<int> background_threads = 0;

std::mutex runtime_mutex;
std::atomic<unsigned> threads_waiting = 0;
std::atomic<unsigned> turns_taken = 0;
thread_local bool using_lock = false;

void take_lock() {
  using_lock = true;
  ++threads_waiting;
  runtime_mutex.lock();
  --threads_waiting;
  ++turns_taken;
}

void drop_lock() {
  runtime_mutex.unlock();
  using_lock = false;
}

}  // namespace

Locked::Locked() : took_it_(!using_lock) {
  if (took_it_) take_lock();
}

Locked::~Locked() {
  if (took_it_) drop_lock();
}

Unlocked::Unlocked() { drop_lock(); }
Unlocked::~Unlocked() { take_lock(); }

bool uses_lock() { return using_lock; }

bool nobody_holds_lock() { return std::unique_lock(runtime_mutex, std::try_to_lock).owns_lock(); }

void let_others_in() {
  if (threads_waiting == 0) return;
  // A mutex is not fair: taken again at once, it would starve the other thread.
  const unsigned turn = turns_taken;
  const Unlocked unlocked;
  while (turns_taken == turn) std::this_thread::yield();
}

void forget_background_threads() { background_threads = 0; }

bool program_has_one_thread() {
  std::error_code error;
  const std::filesystem::directory_iterator threads("/proc/self/task", error);
  return !error && std::distance(threads, {}) == 1 + background_threads;
}

void start_background_thread(std::function<void()> job) {
  sigset_t blocked;
  sigset_t previous;
  sigfillset(&blocked);
  sigdelset(&blocked, SIGSEGV);
  pthread_sigmask(SIG_BLOCK, &blocked, &previous);
  ++background_threads;
  std::thread([job = std::move(job)] {
    job();
    --background_threads;
  }).detach();
  pthread_sigmask(SIG_SETMASK, &previous, nullptr);
}

}  // namespace warpwise::cudart
