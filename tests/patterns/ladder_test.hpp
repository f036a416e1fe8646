// Each ladder passes its own checks with no finding, and each rung saves what its header claims.
// Its counters must also be those in results/simulator/, which the course quotes.
// A ladder is one test, so that tests running side by side never compile the same file.
#pragma once

#include "patterns/simulate.hpp"
#include "report/ladder.hpp"

namespace warpwise::test {

// A rung's counters on its ladder's small case, summed over its launches.
class Counts {
 public:
  enum class Of { kAll, kRun, kSetUp };

  explicit Counts(const Result& result, Of kernels = Of::kAll) {
    expect_clean(result);
    for (const nlohmann::json& launch : result.report.at("launches")) {
      const bool sets_up = report::is_set_up_kernel(launch.at("kernel"));
      if (kernels == (sets_up ? Of::kRun : Of::kSetUp)) continue;
      sums_["launches"] += 1;
      for (const auto& [name, count] : launch.at("counters").items()) {
        sums_[name] += count.get<double>();
      }
    }
  }

  double operator[](const std::string& name) const {
    return sums_.contains(name) ? sums_.at(name) : 0;
  }

  double sectors_per_load() const { return ratio("global_load_sectors", "global_load_requests"); }
  double sectors_per_store() const {
    return ratio("global_store_sectors", "global_store_requests");
  }
  double bytes_per_load() const { return ratio("global_load_bytes", "global_load_requests"); }
  double conflicts() const {
    return (*this)["shared_load_conflicts"] + (*this)["shared_store_conflicts"];
  }

 private:
  double ratio(const char* amount, const char* per) const { return (*this)[amount] / (*this)[per]; }

  std::map<std::string, double> sums_;
};

template <int kArchitecture>
class LadderBuiltFor : public testing::Test {
 protected:
  void SetUp() override {
    const Result result = run({});
    ASSERT_NO_FATAL_FAILURE(expect_clean(result));
    EXPECT_THAT(result.output, testing::HasSubstr("is refused"));
    expect_recorded_counts();
  }

  static Counts rung(const std::string& name) { return Counts(run_once(name)); }

  static Result run(const Words& arguments) {
    return simulate(ladder() + "/test.cu", arguments, {}, kArchitecture);
  }

 private:
  static std::string ladder() {
    return testing::UnitTest::GetInstance()->current_test_info()->name();
  }

  static const Result& run_once(const std::string& name) {
    static std::map<std::string, Result> results;
    const std::string key = ladder() + '/' + name;
    if (!results.contains(key)) results.emplace(key, run({"--once", name}));
    return results.at(key);
  }

  static double leeway_of(const std::string& counter) {
    static const nlohmann::json leeways =
        nlohmann::json::parse(read_file(source_path("tests/support/compiler-leeway.json")));
    return leeways.value(counter, 0.0);
  }

  static void expect_recorded_counts() {
    const Words rows =
        toolchain::split(read_file(source_path("results/simulator/" + ladder() + ".csv")), '\n');
    const Words counters = toolchain::split(rows.front(), ',');
    Words listed = toolchain::split(run({"--list"}).output, '\n');
    for (const std::string& row : Words(rows.begin() + 1, rows.end())) {
      const Words fields = toolchain::split(row, ',');
      ASSERT_EQ(fields.size(), counters.size()) << row;
      const std::string name = fields[1].substr(0, fields[1].rfind("_setup"));
      const Counts fresh(run_once(name), name == fields[1] ? Counts::Of::kRun : Counts::Of::kSetUp);
      for (std::size_t i = 2; i < fields.size(); ++i) {
        const double recorded = std::stod(fields[i]);
        EXPECT_NEAR(fresh[counters[i]], recorded, leeway_of(counters[i]) * recorded)
            << counters[i] << " of " << fields[1];
      }
      std::erase(listed, fields[0]);
      std::erase(listed, name);
    }
    EXPECT_THAT(listed, testing::IsEmpty()) << "these have no recorded counts";
  }
};

using Ladder = LadderBuiltFor<kOldestArchitecture>;
using AmpereLadder = LadderBuiltFor<80>;

}  // namespace warpwise::test
