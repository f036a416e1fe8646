#include "support/workplace.hpp"

namespace warpwise::test {
namespace {

class Bench : public Workplace {
 protected:
  Bench() {
    environment["WARPWISE_HOME"] = folder.path();
    folder.write("patterns/tiny/bench.cu",
                 read_file(source_path("tests/cli/programs/tiny_ladder.cu")));
    folder.write("patterns/common/no_ladder.cuh", "");
  }
};

TEST_F(Bench, CountsWithoutAGpuAndStopsAtAWrongResult) {
  const Result result = warpwise({"bench", "--csv", "counts.csv"});
  ASSERT_EQ(result.status, 0) << result;
  EXPECT_THAT(result.output,
              AllOf(HasSubstr("fill_32"), testing::ContainsRegex("strided +1 +32 "),
                    testing::ContainsRegex("contiguous +1 +4 "), HasSubstr("not times")));
  const std::string csv = read_file(folder.path() / "counts.csv");
  EXPECT_THAT(csv, HasSubstr("\nfill_32,strided,1,0,0,0,0,1,32,4,128,"));

  environment["WRONG_RESULT"] = "1";
  const Result wrong = warpwise({"bench", "tiny", "--csv", "counts.csv"});
  EXPECT_EQ(wrong.status, 1);
  EXPECT_THAT(wrong.errors, HasSubstr("failed at strided"));
  EXPECT_EQ(wrong.output, "");
  EXPECT_EQ(read_file(folder.path() / "counts.csv"), csv);
}

TEST_F(Bench, TimesOnAGpuAndNeverReplacesTimesWithCounts) {
  pretend_to_have_a_gpu();
  environment["WARPWISE_COMMIT"] = "abc1234";
  const Result result = warpwise({"bench", "tiny", "tiny", "--csv", "times.csv"});
  ASSERT_EQ(result.status, 0) << result;
  EXPECT_THAT(result.output, testing::StartsWith("timed at abc1234 with C++20\n"));

  environment.erase("LD_LIBRARY_PATH");
  EXPECT_THAT(warpwise({"bench", "--csv", "times.csv"}).errors, HasSubstr("holds measured times"));
  EXPECT_EQ(read_file(folder.path() / "times.csv"), "case,median_ms\nfill_32,1\nfill_32,1\n");
}

TEST_F(Bench, PassesALaddersOwnFlags) {
  folder.write("patterns/tiny/nvcc-flags", "-DONE\n--nonsense\n");
  const Result result = warpwise({"bench"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.errors, HasSubstr("--nonsense"));
}

TEST_F(Bench, RefusesABadInputBeforeItCompiles) {
  folder.write("patterns/spmv/bench.cu", "does not compile");
  folder.write("edges.csv", "1,2\n2,x\n");
  const std::pair<std::vector<std::string>, const char*> refusals[] = {
      {{"bench", "spmv", "--input", "edges.csv"}, "edges.csv:2: a vertex id must be"},
      {{"bench", "spmv", "--input", "missing"}, "cannot read missing"},
      {{"bench", "tiny", "--input", "edges.csv"}, "--input is for spmv and bfs, not tiny"},
      {{"bench", "--input", "edges.csv"}, "--input needs a pattern"},
      {{"bench", "spmv", "--input", "edges.csv", "--csv", "./edges.csv"}, "overwrite the input"},
  };
  for (const auto& [arguments, message] : refusals) {
    const Result result = warpwise(arguments);
    EXPECT_EQ(result.status, 2) << result;
    EXPECT_THAT(result.errors, HasSubstr(message));
  }
  EXPECT_EQ(read_file(folder.path() / "edges.csv"), "1,2\n2,x\n");
}

TEST_F(Bench, HandsAnInputToTheLadderOnAGpu) {
  pretend_to_have_a_gpu();
  folder.write("patterns/bfs/bench.cu", R"(
      #include <cstdio>
      #include <fstream>
      int main(int argc, char** argv) {
        std::printf("%s %s %d", argv[1], argv[3], std::ifstream(argv[2]).good());
        std::ofstream(argv[argc - 1]) << "case,median_ms\n";
      })");
  folder.write("wide.mtx",
               "%%MatrixMarket matrix coordinate pattern general\n2000000 2000000 1\n1 2");
  EXPECT_EQ(warpwise({"bench", "bfs", "--input", "wide.mtx"}).output, "--input bfs_wide.mtx 1");

  environment.erase("LD_LIBRARY_PATH");
  EXPECT_THAT(warpwise({"bench", "bfs", "--input", "wide.mtx"}).errors, HasSubstr("without a GPU"));
}

class BenchInput : public Workplace {};

TEST_F(BenchInput, CountsBothLaddersOnAUsersFileAndKeepsItsNameAsText) {
  std::string star = "from,to\r\n";
  for (int leaf = 1; leaf <= 1100; ++leaf) star += "0," + std::to_string(10 * leaf) + "\r\n";
  const std::string name = "=1+1;\"%s\"\n\x1b.csv";
  folder.write(name, star);
  const Result result = warpwise({"bench", "spmv", "bfs", "--input", name, "--csv", "counts.csv"});
  ASSERT_EQ(result.status, 0) << result;
  EXPECT_THAT(result.errors, HasSubstr("skipped 03_ell: padding every row to 1100 entries"));
  EXPECT_THAT(result.output,
              AllOf(HasSubstr("spmv_=1+1;\"%s\"\uFFFD\uFFFD.csv on the simulated H100"),
                    testing::ContainsRegex("01_coo +1 +[0-9,]+ +0 +0 +1,100 "),
                    HasSubstr("08_planned_setup"), Not(HasSubstr("03_ell"))));
  EXPECT_THAT(read_file(folder.path() / "counts.csv"),
              HasSubstr("\n\"bfs_=1+1;\"\"%s\"\"\uFFFD\uFFFD.csv\",08_one_launch,1,"));

  std::string path;  // wherever the search starts, it has over 5,000 levels to go
  for (int v = 0; v < 10'002; ++v) path += std::to_string(v) + ' ' + std::to_string(v + 1) + '\n';
  folder.write("path.txt", path);
  const Result deep = warpwise({"bench", "bfs", "--input", "path.txt"});
  EXPECT_EQ(deep.status, 2) << deep;
  EXPECT_THAT(deep.errors, HasSubstr("levels deep, and the limit is 5000"));
}

}  // namespace
}  // namespace warpwise::test
