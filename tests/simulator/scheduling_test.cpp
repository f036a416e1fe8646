#include <algorithm>
#include <numeric>

#include "simulator/kernel_test.hpp"

namespace warpwise::test {
namespace {

TEST(Scheduling, LanesMeetAgainAfterABranchAndAnUnevenLoop) {
  const std::string module = kernel_with(R"(
    mov.u32 %r1, 0; and.b32 %r2, %t, 1; setp.eq.u32 %p0, %r2, 0; @%p0 bra after;
    again: add.u32 %r1, %r1, 1; setp.lt.u32 %p1, %r1, %t; @%p1 bra again;
    after: activemask.b32 %r3; sub.u32 %r1, %r1, %r3; st.global.u32 [%mine], %r1;)");
  EXPECT_EQ(words_from(module), each_thread(32, [](unsigned t) { return t % 2 * t + 1; }));
}

TEST(Scheduling, AnEarlyReturnDoesNotKeepTheOthersApart) {
  const std::string module = kernel_with(R"(
    setp.lt.u32 %p0, %t, 16; @%p0 bra after; setp.ge.u32 %p1, %t, 24; @%p1 ret;
    after: activemask.b32 %r1; st.global.u32 [%mine], %r1;)");
  EXPECT_EQ(words_from(module), each_thread(32, [](unsigned t) { return t < 24 ? 0xffffff : 0; }));
}

TEST(Scheduling, LanesShuffleFromTwoBranches) {
  const std::string module = kernel_with(R"(
    setp.lt.u32 %p0, %t, 16; @%p0 bra low;
    add.u32 %r1, %t, 100; shfl.sync.bfly.b32 %r2, %r1, 16, 31, -1; st.global.u32 [%mine], %r2; ret;
    low: shfl.sync.bfly.b32 %r3, %t, 16, 31, -1; st.global.u32 [%mine], %r3;)");
  EXPECT_EQ(words_from(module),
            each_thread(32, [](unsigned t) { return t < 16 ? t + 116 : t - 16; }));
}

constexpr std::string_view kLockedIncrement = R"(
  take: atom.global.cas.b32 %r1, [%words], 0, 1; setp.ne.u32 %p0, %r1, 0; @%p0 bra take;
  membar.gl; ld.volatile.global.u32 %r2, [%words+4]; add.u32 %r2, %r2, 1;
  st.volatile.global.u32 [%words+4], %r2; membar.gl; atom.global.exch.b32 %r1, [%words], 0;)";

TEST(Scheduling, EveryLaneGetsTheLock) {
  for (const Shape shape : {Shape{3, 70}, Shape{3, 70, 9}, Shape{40, 33, 0, 2}}) {
    EXPECT_EQ(words_from(kernel_with(kLockedIncrement), shape, Words(2)),
              (Words{0, shape.blocks * shape.threads}));
  }
}

TEST(Scheduling, ABlockMayWaitForALaterOne) {
  const std::string module = kernel_with(R"(
    wait: ld.acquire.gpu.global.u32 %r1, [%mine+4]; setp.eq.u32 %p0, %r1, 0; @%p0 bra wait;
    add.u32 %r1, %r1, 1; st.release.gpu.global.u32 [%mine], %r1;)");
  Words words(101);
  words.back() = 1;
  for (const Shape shape : {Shape{100, 1}, Shape{2, 50, 3}, Shape{100, 1, 0, 2}}) {
    EXPECT_EQ(words_from(module, shape, words).front(), 101);
  }
}

TEST(Scheduling, AKernelThatWaitsForTheHostHandsControlBack) {
  Simulator simulator;
  const sim::Address flag = simulator.upload(Words(1));
  sim::Launch launch(
      simulator.device,
      simulator.load(kernel_with(
          "wait: ld.volatile.global.u32 %r1, [%words]; setp.eq.u32 %p0, %r1, 0; @%p0 bra wait;")),
      Simulator::config({2, 1, 1}, {64, 1, 1}, {flag}));
  EXPECT_EQ(launch.advance(), sim::Progress::kWaiting);
  EXPECT_EQ(launch.positions().size(), 4);
  *simulator.device.memory.find(flag)->bytes = std::byte{1};
  EXPECT_EQ(launch.advance(), sim::Progress::kFinished);
}

TEST(Scheduling, AWaitOnTheClockEnds) {
  const std::string module = kernel_with(R"(
    mov.u64 %a0, %clock64;
    wait: mov.u64 %a1, %clock64; sub.u64 %a1, %a1, %a0; setp.lt.u64 %p0, %a1, 100000000; @%p0 bra wait;
    st.global.u32 [%mine], 1;)");
  EXPECT_EQ(words_from(module), Words(32, 1));
}

TEST(Scheduling, ASeedGivesAnotherOrderAndTheSameOneEachTime) {
  const std::string module =
      kernel_with("atom.global.add.u32 %r1, [%words], 1; st.global.u32 [%mine+4], %r1;");
  const auto tickets = [&](std::uint64_t seed) {
    return words_from(module, {8, 128, seed}, Words(1025));
  };
  EXPECT_EQ(tickets(0), each_thread(1025, [](unsigned i) { return i == 0 ? 1024 : i - 1; }));
  EXPECT_EQ(tickets(1), tickets(1));
  EXPECT_NE(tickets(1), tickets(0));
  EXPECT_NE(tickets(1), tickets(2));
}

TEST(Scheduling, ASeedGivesTheLanesOfAnAtomicAnotherOrder) {
  const std::string module =
      kernel_with("atom.global.add.u32 %r1, [%words+128], 1; st.global.u32 [%mine], %r1;");
  for (const unsigned lanes : {32U, 21U, 2U}) {
    const auto tickets = [&](std::uint64_t seed) {
      Words words = words_from(module, {1, lanes, seed}, Words(33));
      words.resize(lanes);
      return words;
    };
    const Words in_order = each_thread(lanes, [](unsigned lane) { return lane; });
    EXPECT_EQ(tickets(0), in_order);
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
      EXPECT_NE(tickets(seed), in_order);
      EXPECT_EQ(tickets(seed), tickets(seed));
      EXPECT_THAT(tickets(seed), testing::UnorderedElementsAreArray(in_order));
    }
  }
}

TEST(Scheduling, ABarrierCountsAndDoesNotWaitForThreadsThatEnded) {
  const std::string module = kernel_with(R"(
    setp.ge.u32 %p0, %t, 70; @%p0 ret;
    setp.lt.u32 %p1, %t, 41; bar.red.popc.u32 %r1, 0, %p1; st.global.u32 [%mine], %r1;)");
  EXPECT_EQ(words_from(module, {.threads = 128}),
            each_thread(128, [](unsigned t) { return t < 70 ? 41 : 0; }));
}

TEST(Scheduling, WarpsAtDifferentBarriersAreADeadlock) {
  EXPECT_EQ(run_kernel(kernel_with("shr.u32 %r1, %t, 5; bar.sync %r1;"), {.threads = 64}).fault,
            FaultKind::kDeadlock);
}

TEST(Scheduling, AnMbarrierHoldsWarpsUntilItsCopiesArrive) {
  const std::string module = kernel_with(R"(
    .shared .align 8 .b64 gate; .shared .align 4 .b32 tile[64];
    setp.eq.u32 %p0, %t, 0; @%p0 mbarrier.init.shared.b64 [gate], 64; bar.sync 0;
    mov.u32 %r1, tile; mad.lo.u32 %r2, %t, 4, %r1; cp.async.ca.shared.global [%r2], [%mine], 4;
    cp.async.mbarrier.arrive.noinc.shared.b64 [gate];
    wait: mbarrier.try_wait.parity.shared.b64 %p1, [gate], 0; @!%p1 bra wait;
    mad.lo.u32 %r2, %t, -4, %r1; ld.shared.u32 %r3, [%r2+252]; st.global.u32 [%mine], %r3;)");
  EXPECT_EQ(words_from(module, {.threads = 64}, each_thread(64, [](unsigned t) { return t; })),
            each_thread(64, [](unsigned t) { return 63 - t; }));
}

constexpr std::string_view kSumDownTo = R"(
  .func (.param .b32 sum) down(.param .b32 from) {
    .reg .b32 %n, %rest; .reg .pred %done;
    ld.param.u32 %n, [from]; mov.u32 %rest, 0; setp.eq.u32 %done, %n, 0; @%done bra out;
    { .param .b32 less; .param .b32 back; sub.u32 %rest, %n, 1; st.param.u32 [less], %rest;
      call (back), down, (less); ld.param.u32 %rest, [back]; }
    out: add.u32 %n, %n, %rest; st.param.u32 [sum], %n; ret;
  })";

std::string sum_down_from(std::string_view start) {
  return kernel_with(fmt::format(R"(
    .param .b32 from; .param .b32 sum; shape: .callprototype (.param .b32 _) _ (.param .b32 _);
    st.param.u32 [from], {}; mov.u64 %a0, down; call (sum), %a0, (from), shape;
    ld.param.u32 %r1, [sum]; st.global.u32 [%mine], %r1;)",
                                 start),
                     kSumDownTo);
}

TEST(Scheduling, LanesRecurseToDifferentDepths) {
  EXPECT_EQ(words_from(sum_down_from("%t")),
            each_thread(32, [](unsigned t) { return t * (t + 1) / 2; }));
  EXPECT_EQ(run_kernel(sum_down_from("-1")).fault, FaultKind::kStackOverflow);
}

}  // namespace
}  // namespace warpwise::test
