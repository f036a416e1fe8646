// Plays the host's calls in their order, and the card's engines beside them, to find when each job
// would start and end. The simulator runs jobs in an order of its own, so play stops at a job whose
// cost is not known yet, and goes on when it is.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <utility>
#include <vector>

namespace warpwise::cudart {

// Jobs line up for the first four. Those of kNone only keep order.
enum class Engine : std::uint8_t { kCompute, kToDevice, kToHost, kHostFunctions, kEvents, kNone };

struct Demand {
  Engine engine = Engine::kNone;
  double seats = 1;    // its part of the engine, which jobs get in order of arrival
  double load = 0;     // its part of the card's or the link's throughput, which all must share
  double busy_ns = 0;  // with both to itself
  double tail_ns = 0;  // then this passes, with the engine free, before what follows can start
};

struct Job {
  std::uint64_t number = 0;
  Demand demand;
  bool known = false;
  const Demand* likely = nullptr;  // if set, a better guess than `demand` while that is not known

  double start_ns = 0;
  double finish_ns = 0;
  bool placed = false;  // its times are final
  std::function<void(const Job&)> on_placed;
};
using JobPointer = std::shared_ptr<Job>;
using JobNumbers = std::vector<std::uint64_t>;

class Schedule {
 public:
  struct Delays {
    double crossing_ns = 0;   // until a job learns that one on another side of the card has ended
    double start_gap_ns = 0;  // the least between the starts of two kernels
  };

  explicit Schedule(Delays delays) : delays_(delays) {}

  // The host is held for the call's `busy_ns`, or until `tail_ns` after the jobs that it waits for.
  void call(JobPointer call, JobNumbers awaited = {});
  void call_awaiting_all(JobPointer call);

  void queue(JobPointer job, JobNumbers after);
  void settle(Job& job, const Demand& demand);

  // Plays as far as costs are known.
  void play();

  // Gives times to a job that the host has waited for, guessing at others beside it if need be.
  void foresee(const Job& job);

  [[nodiscard]] double now_ns() const { return now_ns_; }

 private:
  enum class Guesses : std::uint8_t { kNone, kOnTrial, kFinal };

  using Due = std::pair<double, std::uint64_t>;  // a time, and a job

  struct HostStep {
    enum class Kind : std::uint8_t { kCall, kCallAwaitingAll, kQueue };
    Kind kind = Kind::kCall;
    JobPointer job;
    JobNumbers after;
  };

  struct Queued {
    JobPointer job;
    Engine side = Engine::kNone;
    std::size_t unfinished_before = 0;
    JobNumbers followers;
    Demand left;
    std::optional<double> start_ns;
  };

  struct Pace {
    Queued* queued = nullptr;
    double rate = 0;
  };

  // Each of these is false if it stopped at a job of unknown cost.
  bool play_step();
  bool play_call(HostStep& step);
  bool pass_time(double limit_ns);
  bool admit_ready_jobs();

  void add_to_card(const HostStep& step);
  bool still_waits(HostStep& step) const;
  std::vector<Pace> share_engines();
  void work_towards(double limit_ns);
  void finish_due_jobs();
  void line_up(std::uint64_t number);
  void release(std::uint64_t follower);
  void place(Job& job, double start_ns) const;

  Delays delays_;
  std::deque<HostStep> steps_;
  double call_began_ns_ = 0;
  std::optional<double> call_ends_ns_;

  double now_ns_ = 0;
  std::map<std::uint64_t, Queued> queued_;
  std::set<std::uint64_t> ready_;
  std::array<std::deque<std::uint64_t>, static_cast<std::size_t>(Engine::kEvents)> lines_;
  std::set<Due> tails_;
  std::deque<Due> crossings_;
  std::deque<Due> kernel_starts_;
  double next_kernel_start_ns_ = 0;

  std::size_t unknown_jobs_ = 0;
  Guesses guesses_ = Guesses::kNone;
};

}  // namespace warpwise::cudart
