// referee ANSWER.so CHECK.so, with a Plan on standard input and our runtime preloaded.
// The learner's code is a library here, so a main() in it never runs.
#include <dlfcn.h>

#include <cstdio>
#include <iostream>

#include "practice/referee/trial.hpp"

int main(int argc, char** argv) {
  using namespace warpwise;
  const auto find_auditor =
      reinterpret_cast<decltype(&warpwise_auditor)>(dlsym(RTLD_DEFAULT, "warpwise_auditor"));
  if (argc != 3 || find_auditor == nullptr) {
    std::fputs("This is a part of `warpwise grade`, and does not run by itself.\n", stderr);
    return 2;
  }
  practice::Plan plan;
  std::cin >> plan;
  if (std::freopen("/dev/null", "r", stdin) == nullptr) return 2;
  std::setvbuf(stdout, nullptr, _IOLBF, 0);  // so that a crash loses no line

  cudart::Auditor& auditor = *find_auditor();
  auditor.start(plan.step_limit, plan.skip_kernels);
  auditor.time_the_host(true);
  if (dlopen(argv[1], RTLD_NOW | RTLD_GLOBAL) == nullptr) {
    practice::give_up(auditor, {.kind = "crash", .message = dlerror()});
  }
  auditor.time_the_host(false);
  void* const library = dlopen(argv[2], RTLD_NOW);
  void* const entry = library != nullptr ? dlsym(library, "check") : nullptr;
  if (entry == nullptr) {
    practice::give_up(auditor, {.kind = practice::kBrokenCheck, .message = dlerror()});
  }

  for (const practice::PlannedCall& call : plan.calls) {
    std::putchar(practice::kCaseMark);
    std::fflush(stdout);
    practice::Trial trial(auditor, plan, call);
    reinterpret_cast<decltype(&check)>(entry)(trial);
    trial.finish();
  }
  auditor.time_the_host(true);  // for the destructors of the learner's static objects
}
