#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <random>
#include <sstream>

#include "cudart/queue/schedule.hpp"
#include "support/warpwise.hpp"

namespace warpwise::test {
namespace {

using cudart::Demand;
using cudart::Engine;
using cudart::Job;
using cudart::JobNumbers;
using Times = std::vector<double>;

// Jobs are numbered from 0, and the host's calls take no time.
struct Plan {
  cudart::Schedule schedule{{.crossing_ns = 5}};
  std::vector<cudart::JobPointer> jobs;
  std::vector<Demand> demands;

  void add(const Demand& demand, JobNumbers after = {}) {
    jobs.push_back(std::make_shared<Job>(Job{jobs.size(), {.engine = demand.engine}}));
    demands.push_back(demand);
    schedule.queue(jobs.back(), std::move(after));
  }
  void run(std::size_t job) {
    schedule.settle(*jobs[job], demands[job]);
    schedule.play();
  }
  Times finish() {
    schedule.call_awaiting_all(std::make_shared<Job>());
    for (std::size_t job = 0; job < jobs.size(); ++job) run(job);
    Times times;
    for (const auto& job : jobs) times.push_back(job->finish_ns);
    return times;
  }
};

Times side_by_side(const Demand& first, const Demand& second) {
  Plan plan;
  plan.add(first);
  plan.add(second);
  return plan.finish();
}

Demand kernel(double seats, double load) { return {Engine::kCompute, seats, load, 100}; }
Demand copy(Engine engine) { return {engine, 1, 0.625, 100}; }

TEST(Schedule, KernelsShareSeatsInTurnAndThroughputAlike) {
  EXPECT_EQ(side_by_side(kernel(0.5, 0), kernel(0.5, 0)), (Times{100, 100}));
  EXPECT_EQ(side_by_side(kernel(1, 0), kernel(0.25, 0)), (Times{100, 200}));
  EXPECT_EQ(side_by_side(kernel(0.5, 0), kernel(1, 0)), (Times{100, 150}));
  EXPECT_EQ(side_by_side(kernel(0.5, 1), kernel(0.5, 1)), (Times{200, 200}));
}

TEST(Schedule, CopiesTakeTurnsInOneDirectionAndShareTheLinkInTwo) {
  EXPECT_EQ(side_by_side(copy(Engine::kToHost), copy(Engine::kToHost)), (Times{100, 200}));
  EXPECT_EQ(side_by_side(copy(Engine::kToHost), copy(Engine::kToDevice)), (Times{125, 125}));
  EXPECT_EQ(side_by_side(copy(Engine::kToHost), kernel(1, 1)), (Times{100, 100}));
}

TEST(Schedule, AnEngineGoesToWhatIsReadyFirstAndCrossingToItTakesTime) {
  Plan plan;
  plan.add(kernel(1, 0));
  plan.add({}, {0});
  plan.add(copy(Engine::kToHost), {1});
  plan.add(copy(Engine::kToHost));
  EXPECT_EQ(plan.finish(), (Times{100, 100, 205, 100}));
}

TEST(Schedule, AGuessDoesNotOutliveTheTruth) {
  Plan plan;
  plan.add(kernel(1, 0));
  plan.add(kernel(1, 0));
  plan.schedule.call(std::make_shared<Job>(), {1});
  plan.run(1);
  plan.schedule.foresee(*plan.jobs[1]);
  EXPECT_EQ(plan.jobs[1]->finish_ns, 100);
  EXPECT_EQ(plan.finish(), (Times{100, 200}));
}

TEST(Schedule, AJobThatNeverRunsDoesNotHoldItUpForGood) {
  Plan plan;
  plan.add(kernel(1, 0));
  for (std::size_t job = 1; job < 40000; ++job) {
    plan.schedule.call(std::make_shared<Job>(Job{.demand = {.busy_ns = 1}}));
  }
  plan.schedule.play();
  EXPECT_TRUE(plan.jobs[0]->placed);
}

Times random_plan(unsigned seed, bool run_in_any_order) {
  std::mt19937 random(seed);
  const auto part = [&] { return static_cast<double>(1 + random() % 8) / 8; };
  Plan plan;
  constexpr std::size_t kJobs = 40;
  for (std::size_t job = 0; job < kJobs; ++job) {
    const auto earlier = [&] {
      return job > 0 && random() % 2 == 0 ? JobNumbers{random() % job} : JobNumbers{};
    };
    plan.schedule.call(std::make_shared<Job>(Job{.demand = {.busy_ns = 10}}), earlier());
    plan.add({static_cast<Engine>(random() % 6), part(), part(), 100 * part(), part()}, earlier());
  }
  for (std::size_t i = 0; run_in_any_order && i < 2 * kJobs; ++i) {
    const std::size_t job = random() % kJobs;
    plan.run(job);
    plan.schedule.foresee(*plan.jobs[job]);
  }
  return plan.finish();
}

TEST(Schedule, GivesTheSameTimesInWhateverOrderJobsRun) {
  for (unsigned seed = 0; seed < 20; ++seed) {
    EXPECT_EQ(random_plan(seed, true), random_plan(seed, false)) << "seed " << seed;
  }
}

std::vector<std::vector<std::string>> rows_in(const std::string& text) {
  std::vector<std::vector<std::string>> rows;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    std::istringstream cells(line);
    rows.emplace_back();
    for (std::string cell; std::getline(cells, cell, ',');) rows.back().push_back(cell);
  }
  return rows;
}

// The key is a row's experiment, quantity, series and x.
double measured_us(const std::vector<std::string>& key) {
  static std::map<std::string, std::vector<std::vector<std::string>>> files;
  auto& rows = files[key[0]];
  if (rows.empty()) {
    rows = rows_in(read_file(source_path("results/h100/experiments/" + key[0] + ".csv")));
  }
  for (const auto& row : rows) {
    if (row[1] == key[1] && row[2] == key[2] && row[4] == key[3])
      return std::stod(row[6]) * (row[11] == "ms" ? 1000 : 1);
  }
  throw std::out_of_range("no such row: " + testing::PrintToString(key));
}

// course/experiments/time-estimate.md states these bounds.
TEST(Clock, FollowsTheHostExperiments) {
  const double kernel_us = measured_us({"second_host/stream_overlap", "stages", "kernel", ""});
  const Result result = run_cuda("tests/cudart/programs/host_experiments.cu", {"--fast"},
                                 {std::to_string(kernel_us)});
  const auto rows = rows_in(result.output);
  ASSERT_GT(rows.size(), 100) << result;
  std::size_t close = 0;
  for (const auto& row : rows) {
    const double ratio = std::stod(row[4]) / measured_us(row);
    const double factor = std::max(ratio, 1 / ratio);
    EXPECT_LT(factor, 2) << testing::PrintToString(row);
    if (factor <= 1.25) ++close;
  }
  EXPECT_GE(5 * close, 4 * rows.size());
}

Times times_printed_in(const std::string& recording) {
  std::istringstream words(read_file(source_path("examples/" + recording)));
  Times times;
  for (std::string before, word; words >> word; before = word) {
    if (word == "ms" || word == "us") times.push_back(std::stod(before));
  }
  return times;
}

// No constant comes from these programs. Other tests keep their recordings fresh.
TEST(Clock, FollowsTheLessonsPrograms) {
  for (const std::string name : {"streams", "overlap", "graph_capture"}) {
    const Times estimated = times_printed_in(name + ".out");
    const Times measured = times_printed_in(name + ".h100.out");
    ASSERT_GE(measured.size(), 2) << name;
    for (std::size_t i = 0; i < measured.size(); ++i)
      EXPECT_NEAR(estimated.at(i) / measured[i], 1, 0.25) << name << " " << i;
  }
}

TEST(Clock, DrawsOneTimelineUnderAnySeed) {
  const auto timeline = [](const char* seed) {
    return run_cuda("examples/streams.cu", {seed}).report.at("timeline");
  };
  const nlohmann::json first = timeline("--seed=0");
  EXPECT_EQ(first, timeline("--seed=3"));
  EXPECT_EQ(first.at("cut_short"), false);
  std::map<int, int> kernels_by_stream;
  for (const nlohmann::json& span : first.at("spans")) {
    if (span.at("kind") == "kernel") ++kernels_by_stream[span.at("stream")];
  }
  EXPECT_EQ(kernels_by_stream, (std::map<int, int>{{0, 1}, {1, 9}, {2, 4}, {3, 3}, {4, 3}}));
}

TEST(Clock, UnderLaunchBlockingTheLaunchHasItsKernelsError) {
  toolchain::Command command = warpwise_command({"run", "examples/checked_division.cu"});
  command.environment["CUDA_LAUNCH_BLOCKING"] = "1";
  const std::string on_h100 =
      read_file(source_path("results/transcripts/h100/checked-division-blocking.txt"));
  EXPECT_THAT(run_command(command).errors,
              testing::HasSubstr(on_h100.substr(on_h100.rfind("checked_division.cu:"))));
}

}  // namespace
}  // namespace warpwise::test
