#include "analysis/estimate/time_estimate.hpp"
#include "analysis/inspected_launch.hpp"
#include "simulator/kernel_test.hpp"

namespace warpwise::test {
namespace {

using report::Bound;
using report::Demand;

// Launches on one buffer of a megabyte, which only they bring into the caches.
class Estimates : public testing::Test {
 protected:
  report::Launch launch(std::string_view body, unsigned blocks = 1, unsigned threads = 32,
                        bool observed = true) {
    const analysis::Inspection inspection{checks_};
    analysis::InspectedLaunch running(simulator_.device, simulator_.load(kernel_with(body)),
                                      Simulator::config({blocks, 1, 1}, {threads, 1, 1}, {buffer_}),
                                      observed ? &inspection : nullptr);
    while (running.advance() < sim::Progress::kFinished) {
    }
    EXPECT_EQ(running.fault(), nullptr);
    return running.record();
  }
  report::Demands demands(std::string_view body, unsigned blocks = 1, unsigned threads = 32) {
    return launch(body, blocks, threads).estimate.demands;
  }

 private:
  Simulator simulator_;
  analysis::RunChecks checks_;
  sim::Address buffer_ = simulator_.upload(Words(1 << 18));
};

std::string repeated(int times, std::string_view body) {
  return fmt::format(
      "mov.u32 %r7, 0; again: {} add.u32 %r7, %r7, 1; setp.lt.u32 %p3, %r7, {}; @%p3 bra again;",
      body, times);
}

TEST_F(Estimates, BlocksShareTheL2CacheAndWarpsTheL1) {
  constexpr std::string_view kSameLine =
      "and.b32 %r0, %t, 31; mad.wide.u32 %a0, %r0, 4, %words; ld.global.u32 %r1, [%a0];";
  const report::Demands cold = demands(kSameLine, 3, 64);
  EXPECT_EQ(cold[Demand::kL1Wavefronts], 6U);
  EXPECT_EQ(cold[Demand::kL2ReadSectors], 3 * 4U);
  EXPECT_EQ(cold[Demand::kDramReadSectors], 4U);
  const report::Demands warm = demands(kSameLine, 3, 64);
  EXPECT_EQ(warm[Demand::kL2ReadSectors], 3 * 4U);
  EXPECT_EQ(warm[Demand::kDramReadSectors], 0U);
}

TEST_F(Estimates, ScatteredLoadsCostALineEachAndTwoSectorsOfDram) {
  const report::Demands scattered =
      demands("and.b32 %r0, %t, 15; mad.wide.u32 %a0, %r0, 4096, %words; ld.global.u8 %r1, [%a0];");
  EXPECT_EQ(scattered[Demand::kL1Wavefronts], 16U);
  EXPECT_EQ(scattered[Demand::kL2ReadSectors], 16U);
  EXPECT_EQ(scattered[Demand::kDramReadSectors], 32U);
}

TEST_F(Estimates, AWarpLosesWhatExceedsItsShareOfTheL1Cache) {
  const auto two_sweeps = [&](int lines) {
    return demands(repeated(2 * lines, fmt::format("rem.u32 %r0, %r7, {}; mad.wide.u32 %a0, %r0, "
                                                   "128, %mine; ld.global.u32 %r1, [%a0];",
                                                   lines)))[Demand::kL2ReadSectors];
  };
  EXPECT_EQ(two_sweeps(1000), 4 * 1000U);
  EXPECT_EQ(two_sweeps(3000), 2 * 4 * 3000U);
}

TEST_F(Estimates, EveryStoreReachesTheL2CacheButASectorGoesToDramOnce) {
  const report::Demands stores = demands(repeated(5, "st.global.u32 [%mine], %t;"));
  EXPECT_EQ(stores[Demand::kL2WriteSectors], 5 * 4U);
  EXPECT_EQ(stores[Demand::kDramWriteSectors], 4U);
}

TEST(EstimatedL2Cache, KeepsOnlyTheEndOfALongCopy) {
  constexpr sim::u64 kLines = 2 * analysis::L2Cache::kSectors / 4;
  analysis::L2Cache cache;
  analysis::CachedLines early;
  analysis::CachedLines copied;
  cache.read(early[0], 0b1111);
  cache.pass_through(copied, 0, kLines * analysis::kLineBytes, true);
  EXPECT_EQ(cache.read(copied[kLines - 1], 0b1111), 0U);
  EXPECT_EQ(cache.read(copied[0], 0b1111), 4U);
  EXPECT_EQ(cache.read(early[0], 0b1111), 4U);
}

TEST_F(Estimates, AWarpWaitsOnceForIndependentLoadsAndEachTimeForDependentOnes) {
  constexpr auto kTrip = static_cast<sim::u64>(h100::kDramCycles);
  EXPECT_EQ(demands("ld.global.u32 %r1, [%mine]; ld.global.u32 %r2, [%mine+1024];"
                    "add.u32 %r1, %r1, %r2;")[Demand::kWaitCycles],
            kTrip);
  EXPECT_EQ(demands("ld.global.u32 %r1, [%mine+2048]; mad.wide.u32 %a0, %r1, 4, %mine;"
                    "ld.global.u32 %r2, [%a0+4096];")[Demand::kWaitCycles],
            2 * kTrip);
  EXPECT_EQ(demands(repeated(7,
                             "mad.wide.u32 %a0, %r7, 128, %mine; ld.global.u32 %r1, [%a0+8192];"
                             "add.u32 %r2, %r2, %r1;"))[Demand::kWaitCycles],
            7 * kTrip);
}

TEST_F(Estimates, AtomicsOnOneWordQueueUnlessTheWarpCombinesThem) {
  const auto queue_ns = [&](std::string_view body) {
    return static_cast<double>(demands(body, 40)[Demand::kAtomicQueueNs]);
  };
  EXPECT_NEAR(queue_ns("red.global.add.f32 [%words], 1.0;"), 40 * 32 * h100::kQueuedFloatAtomicNs,
              1);
  EXPECT_NEAR(queue_ns("red.global.add.u32 [%words], %t;"), 40 * h100::kQueuedAtomicNs, 1);
  EXPECT_NEAR(queue_ns("ld.global.u32 %r1, [%mine+8192]; mad.wide.u32 %a0, %r1, 4, %words;"
                       "red.global.add.u32 [%a0], %t;"),
              40 * 32 * h100::kQueuedAtomicNs, 1);
}

TEST_F(Estimates, SharedAtomicsTakeTurnsAtTheBanks) {
  const auto wavefronts = [&](int words, int stride, std::string_view value) {
    return demands(
        fmt::format(".shared .align 128 .b8 bins[4096]; mov.u32 %r1, bins;"
                    "rem.u32 %r0, %t, {}; mad.lo.u32 %r1, %r0, {}, %r1;"
                    "red.shared.add.u32 [%r1], {};",
                    words, 4 * stride, value))[Demand::kSharedAtomicWavefronts];
  };
  EXPECT_EQ(wavefronts(32, 1, "%t"), 1U);
  EXPECT_EQ(wavefronts(32, 32, "1"), 32U);
  EXPECT_EQ(wavefronts(2, 1, "%t"), 16U);
  EXPECT_EQ(wavefronts(2, 1, "1"), 1U);
  EXPECT_EQ(demands(".shared .b32 sums[3]; mov.u32 %r1, sums; rem.u32 %r0, %t, 3;"
                    "mad.lo.u32 %r1, %r0, 4, %r1; red.shared.add.f32 [%r1], 1.0;")
                [Demand::kSharedAtomicRetries],
            10U);
}

TEST_F(Estimates, FourAlignedSharedLoadsCountAsOne) {
  const auto wavefronts = [&](int start) {
    return demands(
        fmt::format(".shared .align 16 .b8 tile[64]; mov.u32 %r1, tile; add.u32 %r1, %r1, {};"
                    "ld.shared.u32 %r2, [%r1]; ld.shared.u32 %r3, [%r1+4];"
                    "ld.shared.u32 %r4, [%r1+8]; ld.shared.u32 %r5, [%r1+12];",
                    start))[Demand::kSharedWavefronts];
  };
  EXPECT_EQ(wavefronts(16), 1U);
  EXPECT_EQ(wavefronts(4), 4U);
}

TEST_F(Estimates, NameWhatHoldsAKernelBack) {
  const auto bound = [&](std::string_view body, unsigned blocks, unsigned threads) {
    return name(bound_of(launch(body, blocks, threads).estimate));
  };
  EXPECT_EQ(bound("st.global.u32 [%mine], %t;", 1, 32), "launch");
  EXPECT_EQ(bound(repeated(2000, "mul.lo.u32 %r1, %r1, %t;"), 1, 32), "latency");
  EXPECT_EQ(bound(repeated(100, "div.u32 %r1, %t, 3; div.u32 %r2, %t, 5;"), 1, 1024), "arithmetic");
  EXPECT_EQ(bound("red.global.add.f32 [%words], 1.0;", 64, 256), "atomics");
  EXPECT_EQ(bound(".shared .align 128 .b8 tile[4096]; mov.u32 %r1, tile; and.b32 %r0, %t, 31;"
                  "mad.lo.u32 %r1, %r0, 128, %r1;" +
                      repeated(50, "ld.shared.u32 %r2, [%r1];"),
                  1, 1024),
            "shared");
}

TEST(EstimatedTime, OfALargeCopyIsItsBytesOverTheBandwidth) {
  report::Demands copy;
  copy[Demand::kDramReadSectors] = copy[Demand::kDramWriteSectors] = 1'000'000'000 / 32;
  const report::Estimate estimate{analysis::bound_times_ms(copy)};
  EXPECT_EQ(bound_of(estimate), Bound::kDram);
  EXPECT_NEAR(analysis::estimate_ms(estimate.bounds_ms), 2000 / h100::kDramBytesPerNs, 0.01);
}

TEST_F(Estimates, AKernelThatSleepsTakesThatLongObservedOrNot) {
  for (const bool observed : {true, false}) {
    EXPECT_NEAR(launch("nanosleep.u32 500000;", 2, 64, observed).estimated_ms, 0.5, 0.005);
  }
}

}  // namespace
}  // namespace warpwise::test
