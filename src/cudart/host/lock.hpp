// One lock guards all of the runtime's state. A thread that waits lets go of it now and then.
#pragma once

#include <functional>

namespace warpwise::cudart {

// Holds the lock for a scope, unless this thread holds it already.
class Locked {
 public:
  Locked();
  Locked(const Locked&) = delete;
  Locked& operator=(const Locked&) = delete;
  ~Locked();

 private:
  bool took_it_;
};

// Lets go of the lock for a scope.
class Unlocked {
 public:
  Unlocked();
  Unlocked(const Unlocked&) = delete;
  Unlocked& operator=(const Unlocked&) = delete;
  ~Unlocked();
};

// True while this thread holds the lock or waits for it.
bool uses_lock();

bool nobody_holds_lock();

// Gives a thread that waits for the lock its turn.
void let_others_in();

// Starts a thread that is never joined, and that leaves the program's signals to the program.
void start_background_thread(std::function<void()> job);

// For a forked child, which has none of them.
void forget_background_threads();

// Not counting those.
bool program_has_one_thread();

}  // namespace warpwise::cudart
