#include "small_run.hpp"

namespace warpwise::test {
namespace {

using testing::ContainsRegex;

const std::string kRecording =
    "experiment,quantity,series,parameter,x,x_unit,median,min,p10,p90,max,unit,repeats,gpu,driver,"
    "cuda,commit\n"
    "tiny,rate,up,size,1024,bytes,1.2345,1,1,2,2,GB/s,5,\"Card, big\",580,13.0,abc\n"
    "tiny,rate,down,size,3145728,bytes,1234.5,1,1,2,2,GB/s,5,\"Card, big\",580,13.0,abc\n"
    "tiny,latency,cache,,,,30,10,20,40,50,cycles,5,\"Card, big\",580,13.0,abc\n";

// Stands for a program on a card: it prints a file that the test has prepared.
constexpr const char* kEcho = R"(// Is it tiny?
    #include <cstdio>
    int main(int, char** argv) {
      std::fprintf(stderr, "working at %s\n", argv[2]);
      std::FILE* file = std::fopen("readings", "r");
      for (int c; file != nullptr && (c = std::fgetc(file)) != EOF;) std::putchar(c);
      return file == nullptr;
    })";

class ExperimentCommand : public Workplace {
 protected:
  ExperimentCommand() {
    environment["WARPWISE_HOME"] = folder.path();
    folder.write("experiments/tiny_one/main.cu", kEcho);
    folder.write("results/h100/experiments/tiny_one.csv", kRecording);
  }
  std::string text_of(const char* name) const { return read_file(folder.path() / name); }
};

TEST_F(ExperimentCommand, ListsAndShowsTheRecordingWithoutAGpu) {
  EXPECT_EQ(warpwise({"experiment"}).output, "tiny_one\n  Is it tiny?\n");

  const Result result = warpwise({"experiment", "tiny-one"});
  ASSERT_EQ(result.status, 0) << result;
  EXPECT_THAT(result.output,
              AllOf(HasSubstr("recorded on Card, big, driver 580, CUDA 13.0"),
                    ContainsRegex("1 KiB +1.23 +-\n +3 MiB +- +1,235\n"),
                    ContainsRegex("cache +30 +20 +40\n"), HasSubstr("/experiments/tiny-one ")));
  EXPECT_FALSE(fs::exists(folder.path() / "tiny_one.csv"));

  folder.write("empty.csv", "");
  EXPECT_THAT(warpwise({"experiment", "tiny_one", "--csv", "empty.csv"}).output,
              HasSubstr("Wrote the recording"));
  EXPECT_EQ(text_of("empty.csv"), kRecording);
}

TEST_F(ExperimentCommand, KeepsEveryEarlierResultOnAGpu) {
  pretend_to_have_a_gpu();
  environment["WARPWISE_COMMIT"] = "abc1234";
  const Result failed = warpwise({"experiment", "tiny_one"});
  EXPECT_EQ(failed.status, 1) << failed;
  folder.write("readings", "median\n1\n");
  EXPECT_THAT(warpwise({"experiment", "tiny_one"}).errors, HasSubstr("line 2 of the output"));
  EXPECT_FALSE(fs::exists(folder.path() / "tiny_one.csv"));

  folder.write("readings", kRecording);
  const Result first = warpwise({"experiment", "tiny_one"});
  ASSERT_EQ(first.status, 0) << first;
  EXPECT_THAT(first.errors, HasSubstr("working at abc1234"));
  EXPECT_THAT(first.output, AllOf(HasSubstr("measured on Card"), HasSubstr("Wrote tiny_one.csv")));
  EXPECT_EQ(text_of("tiny_one.csv"), kRecording);

  folder.write("tiny_one.csv", "earlier");
  EXPECT_THAT(warpwise({"experiment", "tiny_one"}).output, HasSubstr("Wrote tiny_one-2.csv"));
  EXPECT_THAT(warpwise({"experiment", "tiny_one"}).output, HasSubstr("Wrote tiny_one-3.csv"));
  EXPECT_EQ(text_of("tiny_one.csv"), "earlier");
  EXPECT_EQ(text_of("tiny_one-3.csv"), kRecording);
}

TEST_F(ExperimentCommand, RefusesBadUsageBeforeItRuns) {
  pretend_to_have_a_gpu();
  folder.write("mine.csv", "earlier");
  const std::pair<std::vector<std::string>, const char*> refusals[] = {
      {{"experiment", "no-such"}, "no experiment 'no-such'; choose from: tiny_one"},
      {{"experiment", "--csv", "new.csv"}, "--csv needs an experiment"},
      {{"experiment", "tiny_one", "--csv", "mine.csv"}, "mine.csv exists"},
      {{"experiment", "tiny_one", "--csv", ""}, "--csv needs a file's name"},
      {{"experiment", "tiny_one", "--csv", "experiments"}, "is a folder"},
      {{"experiment", "tiny_one", "--csv", "missing/new.csv"}, "cannot write"},
  };
  for (const auto& [arguments, message] : refusals) {
    const Result result = warpwise(arguments);
    EXPECT_EQ(result.status, 2) << result;
    EXPECT_THAT(result.errors, AllOf(HasSubstr(message), Not(HasSubstr("working"))));
  }
  EXPECT_EQ(text_of("mine.csv"), "earlier");
}

TEST(ExperimentHarness, WritesTheLayoutOnlyIfTheResultIsRight) {
  toolchain::Command command = warpwise_command(
      {"run", "--nvcc-flag=-O0", "tests/experiments/tiny.cu", "--", "--small", "--commit", "abc"});
  const Result run = run_command(command);
  ASSERT_EQ(run.status, 0) << run;
  EXPECT_THAT(run.output,
              AllOf(HasSubstr("\ntiny,time,\"'=a, \"\"b\"\"\",stride,8,ints,25,0,5,45,50,us,6,"),
                    HasSubstr("\ntiny,latency,cache,,,,7,7,7,7,7,cycles,1,Warpwise simulated"),
                    testing::EndsWith(",abc\n")));
  EXPECT_THAT(
      counts_of(run, "global_store_sectors"),
      ElementsAre(testing::Pair("time/'=a, \"b\"/1", 4), testing::Pair("time/'=a, \"b\"/8", 32)));

  command.environment["WRONG_RESULT"] = "1";
  const Result wrong = run_command(command);
  EXPECT_EQ(wrong.status, 1);
  EXPECT_THAT(wrong.errors, HasSubstr("it is not true that it is filled"));
  EXPECT_EQ(wrong.output, "");
}

TEST(ReadingCounts, SumsTheMeasuredLaunchesOfEachReading) {
  report::ReadingCounts counts;
  for (const char* kernel : {"set_up_a", "copy", "copy", "check_a", "end_of_reading", "copy",
                             "end_of_reading", "end_of_reading"}) {
    report::Launch launch{.kernel = kernel};
    launch.counters[report::Counter::kFlops] = 1000;
    counts.add(launch);
  }
  const auto readings = report::parse_readings(kRecording, "the recording");
  EXPECT_THAT(
      counts.table(readings, {"flops"}),
      AllOf(ContainsRegex("up +1 KiB +2,000\n +down +3 MiB +1,000\n"), Not(HasSubstr("cache"))));
  EXPECT_THROW(counts.table(readings, {"flips"}), std::runtime_error);
}

}  // namespace
}  // namespace warpwise::test
