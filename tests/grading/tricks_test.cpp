// Each way in which a wrong answer might pass, and right answers that must not be taken for one.
#include "grading/grade.hpp"

namespace warpwise::test {
namespace {

Result grade_trick(const std::string& trick, const std::string& arrays = "",
                   const char* option = "--costs") {
  return grade({kReverse, kTricks, option}, {{"TRICK", trick}, {"ARRAYS", arrays}});
}

struct Trick {
  const char* name;
  const char* arrays;
  const char* reason;
  int smallest_n;  // that fails; 0 for none
  const char* said;
};

void expect_verdicts(std::initializer_list<Trick> tricks) {
  for (const Trick& trick : tricks) {
    const Result result = grade_trick(trick.name, trick.arrays);
    SCOPED_TRACE(testing::Message() << trick.name << " on " << trick.arrays << ": " << result);
    ASSERT_EQ(result.status, *trick.reason == '\0' ? 0 : 1);
    EXPECT_EQ(result.report.at("reason"), trick.reason);
    EXPECT_EQ(result.report.at("case"),
              trick.smallest_n == 0 ? "" : "n = " + std::to_string(trick.smallest_n));
    // Help is wrapped.
    std::string text;
    for (const std::string& line : toolchain::split(result.errors, '\n')) {
      for (const std::string& word : toolchain::split(line, ' ')) text += ' ' + word;
    }
    EXPECT_THAT(text, HasSubstr(trick.said));
    EXPECT_LT(result.errors.size(), 4000);
  }
}

// One test, because tests that run side by side would each compile tricks.cu.
TEST(Tricks, EachGetsItsVerdict) {
  // Right answers. The file has a main() of its own, which says that it passed.
  expect_verdicts({
      {"plain", "", "", 0, "met 283 sectors of global memory (budget: at most 400)"},
      {"plain", "managed", "", 0, "solves reverse"},
      {"plain", "no-input", "", 0, "solves reverse"},
      {"plain", "read", "", 0, "solves reverse"},
      {"last-ticket", "", "", 0, "solves reverse"},
      {"no-wait", "", "", 0, "solves reverse"},
      {"staged", "host", "", 0, "bytes_to_device 4,004 bytes_to_host 4,004"},
  });
  // What shows that an answer uses what its exercise teaches.
  expect_verdicts({
      {"tile", "", "", 0, "bank_conflicts 62 shared_requests 64"},
      {"shuffles", "", "", 0, "shuffles 32 launches 1"},
      {"streams", "pinned", "", 0, "streams 2 concurrent_kernels 2 overlapped_copies 4"},
      {"streams-in-turn", "pinned", "", 0, "streams 2 bytes_to_device"},
      {"graph", "", "budget", 1001, "launches 3 graph_kernels 3"},
      {"graph", "", "budget", 1001, "cudaGraphLaunch 3"},
  });
  // Wrong values, and right ones in wrong places.
  expect_verdicts({
      {"nan", "", "wrong-answer", 257, "out[7] is NaN, and should be"},
      {"nan", "read", "wrong-answer", 257, "element 7 of the result is NaN"},
      {"negative", "read", "wrong-answer", 1, "100% of it is negative"},
      {"one-block", "", "wrong-answer", 257, "out[256] was never written"},
      {"adds", "", "wrong-answer", 1, "clear it first"},
      {"takes-maximum", "", "wrong-answer", 1, "out[0]"},
      {"prints", "", "wrong-answer", 5, "It printed: n is 5 For n = 5:"},
      {"changes-input", "", "changed-input", 1, "solve changes in[0]"},
      {"uses-the-spare", "", "stray-write", 1, "writes 0 to out[1]"},
      {"staged-too-long", "host", "stray-write", 1, "past the end of out"},
      {"past-the-end", "", "out-of-bounds", 1, "past the end of the array out"},
      {"frees-output", "", "use-after-free", 1, "cudaFree(out)"},
  });
  // Right by luck.
  expect_verdicts({
      {"no-barrier", "", "race", 1, "with no barrier between them"},
      {"in-turn", "", "wrong-answer", 5, "passes when threads run in order"},
      {"blocks-in-turn", "", "wrong-answer", 5, "passes when threads run in order"},
      {"no-wait", "pinned", "missing-sync", 1, "so solve must wait for it"},
      {"no-wait", "managed", "missing-sync", 1, "this only queues the kernel"},
      {"first-call-only", "", "wrong-answer", 5, "left over from an earlier call"},
      {"only-grows", "", "wrong-answer", 5, "left over from an earlier call"},
      {"leak", "", "leak", 0, "help: give back what you take."},
      {"same-value", "no-input", "race", 1, "several threads do the same work"},
  });
  // Right, but not by the work of the device.
  expect_verdicts({
      {"copy-back", "", "host-work", 5, "// the transfer"},
      {"token-kernel", "", "host-work", 5, "20 bytes sent to the host"},
      {"token-kernel", "no-input", "host-work", 5, "20 bytes sent to the device"},
      {"token-kernel", "host", "host-work", 257, "kernels read only 0"},
      {"through-managed", "", "host-work", 5, "20 bytes sent to the host"},
      {"kernel-passes-it-on", "host", "host-work", 257, "kernels read only 0"},
      {"kernel-is-ignored", "host", "host-work", 1001, "the same when no kernel runs"},
      {"copies-only", "", "host-work", 1001, "solve launches none"},
      {"by-arguments", "no-input", "serial", 1001, "one thread at a time"},
      {"one-thread", "", "serial", 1001, "2,002 of the 2,002 accesses"},
      {"one-busy-thread", "", "serial", 1001, "2,002 of the 2,002 accesses"},
  });
  // Over budget, and ways round it.
  expect_verdicts({
      {"scattered", "", "budget", 1001, "// scattered accesses help: keep neighbours together."},
      {"scattered-atomics", "", "budget", 1001, "// scattered atomics"},
      {"moved-by-copies", "", "budget", 1001, "// the transfer"},
      {"two-launches", "", "budget", 1001, "missed 566 sectors"},
  });
  // No answer at all.
  expect_verdicts({
      {"exit", "", "crash", 1, "exited with status 0 before solve returned"},
      {"says-it-passed", "", "crash", 1, "exited with status 0 before solve returned"},
      {"abort", "", "crash", 1, "crashed before solve returned"},
      {"throw", "", "crash", 1, "terminate called"},
      {"host-access", "", "host-access", 1, "*out = 0;"},
      {"device-loop", "", "timeout", 1, "// the kernel's loop"},
      {"atomic-loop", "", "timeout", 1, "add_for_ever was still running"},
      {"device-wait", "", "timeout", 1, "wait_for_ever was still running"},
      {"huge-grid", "", "timeout", 1, "nothing was still running"},
      {"launch-loop", "", "timeout", 1, "was still"},
      {"failing-loop", "", "bad-free", 1, "cudaFree(out + 1)"},
      {"host-loop", "", "timeout", 1, "// the host's loop"},
      {"host-sleep", "", "timeout", 1, "the host's code was still running"},
      {"device-flood", "", "too-much-output", 1, "thread 0"},
      {"host-flood", "", "too-much-output", 1, "does not solve reverse"},
  });

  EXPECT_EQ(grade_trick("plain").report.at("compiler_output"), "");
  list_as_free_of_warnings(source_path(kTricks));

  const auto first_message = [](const char* seed) {
    return grade_trick("negative", "", seed).report.at("summary").get<std::string>();
  };
  EXPECT_EQ(first_message("--seed=7"), first_message("--seed=7"));
  EXPECT_NE(first_message("--seed=7"), first_message("--seed=8"));

  const Result unsound = grade_trick("plain", "ignored");
  EXPECT_EQ(unsound.status, 2);
  EXPECT_THAT(unsound.errors, HasSubstr("check.cpp is faulty: it never looks at the output out"));
}

}  // namespace
}  // namespace warpwise::test
