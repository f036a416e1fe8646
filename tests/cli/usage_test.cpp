#include "support/workplace.hpp"

namespace warpwise::test {
namespace {

using Usage = Workplace;

TEST_F(Usage, EveryCommandHasHelpWithAnExample) {
  for (const std::string name :
       {"run", "exec", "bench", "learn", "practice", "define", "grade", "experiment", "doctor"}) {
    EXPECT_THAT(warpwise({"--help"}).output, HasSubstr("  " + name));
    const Result result = warpwise({name, "--help"});
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.output, HasSubstr("  warpwise " + name));
  }
}

TEST_F(Usage, AMistakeExitsWithTwoAndNamesTheCause) {
  folder.write("a.cu", "precious");
  folder.write("notes.txt", "");
  folder.write("wide.cu", std::string("\xFF\xFEi\0", 4));
  const std::vector<std::pair<std::vector<std::string>, std::string>> mistakes{
      {{}, "Usage:"},
      {{"rnu"}, "rnu"},
      {{"a.cu"}, "goes after `warpwise run`"},
      {{"run"}, "FILE.cu"},
      {{"run", "a.cu", "--nonsense"}, "--nonsense"},
      {{"run", "a.cu", "-O3"}, "after --nvcc-flag"},
      {{"run", "absent\x1b.cu"}, "cannot read absent\uFFFD.cu: No such file"},
      {{"run", "a.cu", "1024"}, "after --"},
      {{"run", "."}, "is a folder"},
      {{"run", "notes.txt"}, "is not a .cu"},
      {{"run", "wide.cu"}, "UTF-16"},
      {{"run", "a.cu", "--seed", "-1"}, "--seed takes a whole number"},
      {{"grade", "crop", "a.cu", "--seed", "0x10"}, "--seed takes a whole number"},
      {{"run", "a.cu", "--threads", "0"}, "--threads takes a whole number from 1"},
      {{"run", "a.cu", "--timeout", "5s"}, "--timeout takes a number"},
      {{"run", "a.cu", "--timeout", "nan"}, "--timeout takes a number"},
      {{"run", "a.cu", "--gpu", "--fast"}, "excludes"},
      {{"run", "a.cu", "--gpu"}, "needs an NVIDIA card"},
      {{"run", "--json", "a.cu", "a.cu"}, "would overwrite a.cu"},
      {{"run", "a.cu", "--json", "no/folder/r.json"}, "cannot write no/folder/r.json"},
      {{"learn", "--port", "70000"}, "--port"},
      {{"bench", "nonsense"}, "choose from: "},
  };
  for (const auto& [arguments, cause] : mistakes) {
    const Result result = warpwise(arguments);
    EXPECT_EQ(result.status, 2) << cause;
    EXPECT_THAT(result.errors, HasSubstr(cause));
    EXPECT_EQ(result.output, "");
  }
  EXPECT_EQ(read_file(folder.path() / "a.cu"), "precious");
}

TEST_F(Usage, AWrongCompilerIsNamed) {
  folder.write("a.cu", "");
  environment["WARPWISE_NVCC"] = "/no/nvcc";
  EXPECT_THAT(warpwise({"run", "a.cu"}).errors, HasSubstr("WARPWISE_NVCC is /no/nvcc"));
  environment["WARPWISE_NVCC"] =
      write_script("nvcc", "echo '#$ gcc -D__CUDACC_VER_MAJOR__=11 a.cu' >&2");
  EXPECT_THAT(warpwise({"run", "a.cu"}).errors, HasSubstr("CUDA 12 or later"));
}

}  // namespace
}  // namespace warpwise::test
