// The simulator's counters must explain what the experiments on kernels measure on a card.
#include "small_run.hpp"

namespace warpwise::test {
namespace {

class Counted {
 public:
  explicit Counted(const std::string& experiment) : run_(run_small(experiment)) {}

  double count(const std::string& reading, const char* counter) const {
    return static_cast<double>(counts_of(run_, counter).at(reading));
  }
  double per(const std::string& reading, const char* counter, const char* divisor) const {
    return count(reading, counter) / count(reading, divisor);
  }

 private:
  Result run_;
};

TEST(ExperimentCounters, AStrideWastesSectorsUntilEachLaneHasItsOwn) {
  const Counted run("stride");
  const auto loaded = [&](const std::string& reading) {
    return run.per(reading, "global_load_sectors", "global_load_requests");
  };
  const auto stored = [&](const std::string& reading) {
    return run.per(reading, "global_store_sectors", "global_store_requests");
  };
  for (const int stride : {1, 2, 4, 8, 16}) {
    const std::string x = std::to_string(stride);
    const int sectors = std::min(4 * stride, 32);
    EXPECT_EQ(loaded("bandwidth/loads/" + x), sectors);
    EXPECT_EQ(loaded("bandwidth/loads in runs/" + x), sectors);
    EXPECT_EQ(stored("bandwidth/stores/" + x), sectors);
    EXPECT_EQ(stored("bandwidth/stores of whole sectors/" + x), 4);
  }
  EXPECT_EQ(loaded("bandwidth by offset/loads/1"), 5);
  EXPECT_EQ(loaded("bandwidth by offset/loads/8"), 4);
}

TEST(ExperimentCounters, AWavefrontIsACycleOfTheH100) {
  const Result run = run_small("bank_conflicts");
  const auto wavefronts = counts_of(run, "shared_load_wavefronts");
  const auto requests = counts_of(run, "shared_load_requests");
  const std::string recorded =
      read_file(source_path("results/h100/experiments/bank_conflicts.csv"));
  int compared = 0;
  for (const report::Reading& one : report::parse_readings(recorded, "the recording")) {
    const std::string key = one.quantity + '/' + one.series + '/' + one.x;
    if (one.quantity != "time for a request" || !requests.contains(key)) continue;
    EXPECT_NEAR(static_cast<double>(wavefronts.at(key)) / static_cast<double>(requests.at(key)),
                one.median, 0.25)
        << key;
    ++compared;
  }
  EXPECT_EQ(compared, 3 * 9);  // widths and strides
}

TEST(ExperimentCounters, OnlyASplitByLaneIdlesLanes) {
  const Counted run("divergence");
  const auto lanes = [&](const std::string& reading) {
    return run.per(reading, "thread_instructions", "warp_instructions");
  };
  EXPECT_NEAR(lanes("time by run/two sides/16"), 16, 2);
  EXPECT_EQ(lanes("time by run/two sides/32"), 32);
  EXPECT_LT(lanes("time by paths/split by lane/32"), 1.5);
  EXPECT_EQ(lanes("time by paths/split by warp/32"), 32);
  EXPECT_EQ(run.count("time by long loops/split by lane/1", "warp_instructions"),
            run.count("time by long loops/split by lane/32", "warp_instructions"));
}

TEST(ExperimentCounters, LoadsInFlightDoNotChangeTheTraffic) {
  const Counted run("occupancy");
  constexpr int kSectors = (16 << 10) / 32;
  for (const char* reading : {"bandwidth/1 load/4", "bandwidth/1 load/8", "bandwidth/8 loads/4"}) {
    EXPECT_EQ(run.count(reading, "global_load_sectors"), kSectors) << reading;
    EXPECT_EQ(run.count(reading, "global_store_sectors"), kSectors) << reading;
  }
}

TEST(ExperimentCounters, EachStepOfAWalkIsOneLoadFromItsLevel) {
  const Counted run("memory_latency");
  constexpr int kSteps = (16 << 10) / 128 + 1 + 100;  // a lap, one step more, and a timed leg
  EXPECT_EQ(run.count("latency/L1 cache/", "global_load_requests"), kSteps);
  EXPECT_EQ(run.count("latency/shared memory/", "shared_load_requests"), kSteps);
  EXPECT_EQ(run.count("latency/registers/", "global_load_requests"), 0);
}

TEST(ExperimentCounters, CombiningFirstSavesAtomics) {
  const Counted run("atomic_contention");
  EXPECT_EQ(run.count("time for a total/floats by thread/", "atomics"), 1024);
  EXPECT_EQ(run.count("time for a total/floats by warp/", "atomics"), 1024 / 32);
  EXPECT_EQ(run.count("time for a total/floats by block/", "atomics"), 1024 / 256);
}

TEST(ExperimentCounters, TheRooflinesIntensityIsWhatTheKernelDoes) {
  const Counted run("roofline");
  for (const char* series : {"float", "double"}) {
    for (const char* intensity : {"0.25", "1", "2"}) {
      const std::string reading = std::string("arithmetic rate/") + series + '/' + intensity;
      const double bytes =
          run.count(reading, "global_load_bytes") + run.count(reading, "global_store_bytes");
      EXPECT_EQ(run.count(reading, "flops") / bytes, std::stod(intensity)) << reading;
    }
  }
}

TEST(ExperimentCounters, BlocksOfAHundredWasteLanesAndSectors) {
  const Counted run("launch_shape");
  const std::string series = "bandwidth/one float a thread/";
  const auto lanes = [&](const char* size) {
    return run.per(series + size, "thread_instructions", "warp_instructions");
  };
  EXPECT_EQ(lanes("256"), 32);
  EXPECT_NEAR(lanes("100"), 100.0 / 4, 0.5);
  EXPECT_GT(run.count(series + "100", "global_load_sectors"),
            run.count(series + "256", "global_load_sectors"));
}

}  // namespace
}  // namespace warpwise::test
