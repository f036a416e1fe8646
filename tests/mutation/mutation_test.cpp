// Removes each barrier and bounds guard of a ladder in turn, and runs the rung's own tests. Each
// removal must give an error, and not just a wrong result, unless exceptions.txt lists it.
// `make test` takes a few ladders, and `make mutation` all.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <iostream>
#include <map>
#include <regex>

#include "mutation/mutants.hpp"
#include "support/warpwise.hpp"

namespace warpwise::test {
namespace {

namespace fs = std::filesystem;

struct Ladder {
  std::string name;
  std::map<std::string, std::string> helpers;  // under patterns/, each with the rungs that use it
  std::string unsimulated_rungs{};
};

std::ostream& operator<<(std::ostream& out, const Ladder& ladder) { return out << ladder.name; }

const std::string kSecondsBeforeEndless = "40";  // a search without its bounds may never end
const std::string kLibrary = "include/warpwise/";

const std::vector<Ladder> kQuickLadders = {
    {"transpose", {{kLibrary + "transpose.cuh", "05"}}},
    {"scan",
     {{"scan/levels.cuh", "01"},
      {kLibrary + "scan.cuh", "06"},
      {kLibrary + "detail/look_back.cuh", "06"}}},
};

const std::vector<Ladder> kOtherLadders = {
    {"add", {{kLibrary + "add.cuh", "03"}}},
    {"image", {{kLibrary + "image.cuh", "04 05"}}},
    {"convolution",
     {{"convolution/problem.cuh", "01"},
      {kLibrary + "convolution.cuh", "05"},
      {kLibrary + "detail/halo.cuh", "05"}}},
    {"stencil", {{"stencil/problem.cuh", "01 02"}, {kLibrary + "stencil.cuh", "05"}}},
    {"histogram", {{kLibrary + "histogram.cuh", "07"}}},
    {"reduce",
     {{kLibrary + "reduce.cuh", "08"},
      {kLibrary + "detail/block.cuh", "08"},
      {kLibrary + "detail/vector.cuh", "08"}}},
    {"softmax",
     {{kLibrary + "softmax.cuh", "04"},
      {kLibrary + "layer_norm.cuh", "05"},
      {kLibrary + "detail/row.cuh", "04 05"},
      {kLibrary + "detail/block.cuh", "02 05"}}},
    {"fdtd",
     {{"fdtd/maxwell.cuh", "02 03"},
      {kLibrary + "fdtd.cuh", "04"},
      {kLibrary + "fdtd_2d.cuh", "01"}}},
    {"matmul",
     {{"matmul/matrix.cuh", "01 03 05"},
      {kLibrary + "matmul.cuh", "08"},
      {kLibrary + "detail/async_copy.cuh", "07 08"}}},
    {"matmul_bf16",
     {{"matmul_bf16/problem.cuh", "01"},
      {kLibrary + "detail/mma.cuh", "02 03"},
      {kLibrary + "detail/matmul_mma.cuh", "03"}},
     "04 05 06"},
    {"merge", {{"merge/co_rank.cuh", "01 02 03 04"}, {kLibrary + "merge.cuh", "05"}}},
    {"sort",
     {{"sort/passes.cuh", "02 03"},
      {kLibrary + "sort.cuh", "07"},
      {kLibrary + "detail/digits.cuh", "07"},
      {kLibrary + "detail/digit_tile.cuh", "07"},
      {kLibrary + "detail/digit_look_back.cuh", "07"}}},
    {"spmv",
     {{kLibrary + "detail/csr.cuh", "07 08"},
      {kLibrary + "detail/spmv_plan.cuh", "08"},
      {kLibrary + "detail/spmv_multiply.cuh", "08"},
      {kLibrary + "detail/spmv_hot_columns.cuh", "08"}}},
    {"bfs", {{kLibrary + "bfs.cuh", "08"}, {kLibrary + "detail/bfs_steps.cuh", "08"}}},
};

// The verdict on each "FILE: CODE" in the ladder's section of exceptions.txt.
std::map<std::string, std::string> exceptions_for(const Ladder& ladder) {
  std::map<std::string, std::string> verdicts;
  std::string section;
  const std::regex entry(R"((harmless|other) +(.*))");
  for (const std::string& line :
       toolchain::split(read_file(source_path("tests/mutation/exceptions.txt")), '\n')) {
    if (line.starts_with('[')) section = toolchain::text_between(line, "[", "]");
    std::smatch parts;
    if (section == ladder.name && std::regex_match(line, parts, entry))
      verdicts[parts[2]] = parts[1];
  }
  return verdicts;
}

// A copy of one ladder with switches in it, which is compiled once for all of its mutants.
class SwitchedLadder {
 public:
  struct Removal {
    std::string name;  // "FILE: CODE", and " #2" for the second such in the file
    int line = 0;
    std::string rungs;
  };

  explicit SwitchedLadder(const Ladder& ladder) : folder_(fs::path(MUTANTS_FOLDER) / ladder.name) {
    fs::remove_all(folder_);
    fs::copy(source_path("patterns"), folder_, fs::copy_options::recursive);
    std::map<std::string, std::string> files = ladder.helpers;
    for (const fs::path& file : fs::directory_iterator(folder_ / ladder.name)) {
      const std::string name = file.filename();
      const std::string rung = name.substr(0, 2);
      if (name.starts_with('0') && ladder.unsimulated_rungs.find(rung) == std::string::npos) {
        files[ladder.name + "/" + name] = rung;
      }
    }
    for (const auto& [file, rungs] : files) rewrite(folder_ / file, rungs);

    std::string harness = read_file(folder_ / "common/variant.cuh");
    const auto start_with = [&](const char* function, const char* statement) {
      harness.insert(harness.find('\n', harness.find(function)), statement);
    };
    start_with("void verify(", "if (mutation::skips(variant.name, case_name)) return;");
    start_with("void require_no_fault(",
               "if (fault) return void(mutation::saw_wrong_result = true);");
    toolchain::write_file(folder_ / "common/variant.cuh", harness);
    toolchain::write_file(
        folder_ / "main.cu",
        fmt::format("#include \"{}\"\n#include \"{}/test.cu\"\n",
                    source_path("tests/mutation/switches.cuh").string(), ladder.name));
  }

  [[nodiscard]] const std::vector<Removal>& removals() const { return removals_; }

  [[nodiscard]] Result run(int mutant, const std::string& rungs) const {
    return run_cuda(folder_ / "main.cu",
                    {"-I", folder_, "-I", folder_ / "include", "--nvcc-flag=-std=c++20",
                     "--nvcc-flag=-Xcompiler=-g0", "--timeout", kSecondsBeforeEndless},
                    {std::to_string(mutant), rungs});
  }

 private:
  void rewrite(const fs::path& file, const std::string& rungs) {
    toolchain::write_file(file, add_switches(read_file(file), mutants_));
    std::map<std::string, int> seen;
    while (removals_.size() < mutants_.size()) {
      const Mutant& mutant = mutants_[removals_.size()];
      std::string name = fmt::format("{}: {}", file.filename().string(), mutant.code);
      if (const int times = ++seen[name]; times > 1) name += fmt::format(" #{}", times);
      removals_.push_back({name, mutant.line, rungs});
    }
  }

  fs::path folder_;
  std::vector<Mutant> mutants_;
  std::vector<Removal> removals_;
};

class Mutation : public testing::TestWithParam<Ladder> {};

TEST_P(Mutation, EveryRemovalThatMattersIsAnError) {
  const SwitchedLadder ladder(GetParam());
  const Result intact = ladder.run(-1, "01 02 03 04 05 06 07 08");
  ASSERT_EQ(intact.status, 0) << intact;
  ASSERT_FALSE(ladder.removals().empty());

  std::map<std::string, std::string> exceptions = exceptions_for(GetParam());
  int mutant = -1;
  for (const auto& [name, line, rungs] : ladder.removals()) {
    ++mutant;
    const auto exception = exceptions.extract(name);
    if (exception && exception.mapped() == "other") continue;
    const Result result = ladder.run(mutant, rungs);
    const std::vector<std::string> errors = result.error_kinds();
    const std::string outcome = !errors.empty()      ? errors.front()
                                : result.status == 0 ? "harmless"
                                                     : "a wrong result, unnoticed";
    std::cout << fmt::format("{:3} {}, line {}: {}\n", mutant, name, line, outcome) << std::flush;
    EXPECT_TRUE(exception ? result.status == 0 : !errors.empty()) << name;
  }
  EXPECT_THAT(exceptions, testing::IsEmpty()) << "exceptions.txt lists code that is gone";
}

const auto kNamed = testing::PrintToStringParamName();
INSTANTIATE_TEST_SUITE_P(Quick, Mutation, testing::ValuesIn(kQuickLadders), kNamed);
INSTANTIATE_TEST_SUITE_P(DISABLED_Other, Mutation, testing::ValuesIn(kOtherLadders), kNamed);

}  // namespace
}  // namespace warpwise::test
