#include "cudart/queue/schedule.hpp"

#include <algorithm>
#include <limits>

namespace warpwise::cudart {
namespace {

constexpr double kNever = std::numeric_limits<double>::infinity();
constexpr double kRoundingError = 1e-6;

// The resident grids of compute capability 9.0.
constexpr std::size_t kMostJobsAtOnce = 128;

// A job that nothing waits for holds play up. Past these many steps, the guess at its cost stands.
constexpr std::size_t kMostStepsOnTrial = 2048;
constexpr std::size_t kMostStepsHeldUp = 32768;

bool uses_link(Engine engine) { return engine == Engine::kToDevice || engine == Engine::kToHost; }

double first_time(const auto& agenda) { return agenda.empty() ? kNever : agenda.begin()->first; }
bool is_due(const auto& agenda, double now_ns) { return first_time(agenda) <= now_ns; }

// Each copy engine is a side of its own.
Engine side_of(Engine engine) {
  return uses_link(engine) || engine == Engine::kNone ? engine : Engine::kCompute;
}

}  // namespace

void Schedule::call(JobPointer call, JobNumbers awaited) {
  steps_.push_back({HostStep::Kind::kCall, std::move(call), std::move(awaited)});
}

void Schedule::call_awaiting_all(JobPointer call) {
  steps_.push_back({HostStep::Kind::kCallAwaitingAll, std::move(call), {}});
}

void Schedule::queue(JobPointer job, JobNumbers after) {
  ++unknown_jobs_;
  steps_.push_back({HostStep::Kind::kQueue, std::move(job), std::move(after)});
}

void Schedule::settle(Job& job, const Demand& demand) {
  if (std::exchange(job.known, true)) return;
  job.demand = demand;
  --unknown_jobs_;
}

void Schedule::play() {
  // A job that has yet to run accounts for two steps: its call, and its queueing.
  guesses_ = Guesses::kFinal;
  while (steps_.size() > 2 * unknown_jobs_ + kMostStepsHeldUp) play_step();
  guesses_ = Guesses::kNone;
  while (!steps_.empty() && play_step()) continue;
}

void Schedule::foresee(const Job& job) {
  play();
  if (job.placed) return;
  if (steps_.size() + queued_.size() > kMostStepsOnTrial) {
    guesses_ = Guesses::kFinal;
    while (!job.placed && !steps_.empty()) play_step();
    return;
  }
  Schedule trial = *this;
  trial.guesses_ = Guesses::kOnTrial;
  while (!trial.steps_.empty()) trial.play_step();
}

bool Schedule::play_step() {
  HostStep& step = steps_.front();
  if (step.kind == HostStep::Kind::kQueue) {
    add_to_card(step);
  } else if (!play_call(step)) {
    return false;
  }
  steps_.pop_front();
  return true;
}

void Schedule::add_to_card(const HostStep& step) {
  const std::uint64_t number = step.job->number;
  Queued& queued = queued_[number] = {.job = step.job, .side = side_of(step.job->demand.engine)};
  for (const std::uint64_t earlier : step.after) {
    const auto found = queued_.find(earlier);
    if (found == queued_.end()) continue;
    found->second.followers.push_back(number);
    ++queued.unfinished_before;
  }
  if (queued.unfinished_before == 0) ready_.insert(number);
}

bool Schedule::still_waits(HostStep& step) const {
  if (step.kind == HostStep::Kind::kCallAwaitingAll) return !queued_.empty();
  while (!step.after.empty() && !queued_.contains(step.after.back())) step.after.pop_back();
  return !step.after.empty();
}

bool Schedule::play_call(HostStep& step) {
  if (!call_ends_ns_) {
    while (still_waits(step)) {
      if (!pass_time(kNever)) return false;
    }
    const Demand& cost = step.job->demand;
    const double woken_ns = now_ns_ > call_began_ns_ ? now_ns_ + cost.tail_ns : now_ns_;
    call_ends_ns_ = std::max(call_began_ns_ + cost.busy_ns, woken_ns);
  }
  const double end_ns = *call_ends_ns_;
  while (now_ns_ < end_ns) {
    if (!pass_time(end_ns)) return false;
  }
  place(*step.job, std::exchange(call_began_ns_, now_ns_));
  call_ends_ns_.reset();
  return true;
}

// As far as the next change on the card.
bool Schedule::pass_time(double limit_ns) {
  if (!admit_ready_jobs()) return false;
  work_towards(limit_ns);
  finish_due_jobs();
  return true;
}

bool Schedule::admit_ready_jobs() {
  for (; !ready_.empty(); ready_.erase(ready_.begin())) {
    Queued& queued = queued_.at(*ready_.begin());
    Job& job = *queued.job;
    if (!job.known && guesses_ == Guesses::kNone) return false;
    queued.left = job.known || job.likely == nullptr ? job.demand : *job.likely;
    if (guesses_ == Guesses::kFinal) settle(job, queued.left);
    if (queued.left.engine >= Engine::kEvents) {
      queued.start_ns = now_ns_;
      tails_.emplace(now_ns_ + queued.left.tail_ns, job.number);
    } else if (queued.left.engine == Engine::kCompute) {
      const double start_ns = std::max(now_ns_, next_kernel_start_ns_);
      next_kernel_start_ns_ = start_ns + delays_.start_gap_ns;
      kernel_starts_.emplace_back(start_ns, job.number);
    } else {
      line_up(job.number);
    }
  }
  for (; is_due(kernel_starts_, now_ns_); kernel_starts_.pop_front())
    line_up(kernel_starts_.front().second);
  return true;
}

void Schedule::line_up(std::uint64_t number) {
  lines_[static_cast<std::size_t>(queued_.at(number).left.engine)].push_back(number);
}

// A job with half of its seats goes at half its pace. Where the loads then come to more than the
// whole, all who share it slow down alike.
std::vector<Schedule::Pace> Schedule::share_engines() {
  std::vector<Pace> paces;
  double card_load = 0;
  double link_load = 0;
  const auto load_beside = [&](const Demand& demand) -> double& {
    return uses_link(demand.engine) ? link_load : card_load;
  };
  for (const std::deque<std::uint64_t>& line : lines_) {
    double free_seats = 1;
    const std::size_t most = std::min(line.size(), kMostJobsAtOnce);
    for (std::size_t i = 0; i < most && free_seats > kRoundingError; ++i) {
      Queued& queued = queued_.at(line[i]);
      const double rate = std::min(1.0, free_seats / queued.left.seats);
      free_seats -= queued.left.seats;
      load_beside(queued.left) += rate * queued.left.load;
      paces.push_back({&queued, rate});
    }
  }
  for (auto& [queued, rate] : paces) {
    if (queued->left.load > 0) rate /= std::max(1.0, load_beside(queued->left));
  }
  return paces;
}

void Schedule::work_towards(double limit_ns) {
  const std::vector<Pace> paces = share_engines();
  limit_ns =
      std::min({limit_ns, first_time(tails_), first_time(crossings_), first_time(kernel_starts_)});
  double passed_ns = limit_ns - now_ns_;
  for (const auto& [queued, rate] : paces) {
    if (!queued->start_ns) queued->start_ns = now_ns_;
    passed_ns = std::min(passed_ns, queued->left.busy_ns / rate);
  }
  now_ns_ = passed_ns < limit_ns - now_ns_ ? now_ns_ + passed_ns : limit_ns;

  for (const auto& [queued, rate] : paces) {
    queued->left.busy_ns -= passed_ns * rate;
    if (queued->left.busy_ns > kRoundingError) continue;
    std::deque<std::uint64_t>& line = lines_[static_cast<std::size_t>(queued->left.engine)];
    line.erase(std::find(line.begin(), line.end(), queued->job->number));
    tails_.emplace(now_ns_ + queued->left.tail_ns, queued->job->number);
  }
}

void Schedule::finish_due_jobs() {
  for (; is_due(tails_, now_ns_); tails_.erase(tails_.begin())) {
    const auto entry = queued_.extract(tails_.begin()->second);
    const Queued& finished = entry.mapped();
    place(*finished.job, finished.start_ns.value_or(now_ns_));
    for (const std::uint64_t number : finished.followers) {
      Queued& follower = queued_.at(number);
      if (follower.job->demand.engine == Engine::kNone) follower.side = finished.side;
      if (finished.side == Engine::kNone || finished.side == follower.side) {
        release(number);
      } else {
        crossings_.emplace_back(now_ns_ + delays_.crossing_ns, number);
      }
    }
  }
  for (; is_due(crossings_, now_ns_); crossings_.pop_front()) {
    release(crossings_.front().second);
  }
}

void Schedule::release(std::uint64_t follower) {
  if (--queued_.at(follower).unfinished_before == 0) ready_.insert(follower);
}

void Schedule::place(Job& job, double start_ns) const {
  job.start_ns = start_ns;
  job.finish_ns = now_ns_;
  if (guesses_ == Guesses::kOnTrial) return;
  job.placed = true;
  if (job.on_placed) job.on_placed(job);
}

}  // namespace warpwise::cudart
