// Most sources here are C, which nvcc compiles many times faster than CUDA.
#include <csignal>
#include <future>

#include "support/workplace.hpp"
#include "toolchain/nvcc.hpp"

namespace warpwise::test {
namespace {

class Compiling : public Workplace {
 protected:
  Compiling() {
    environment["WARPWISE_NVCC"] = write_nvcc("");
    folder.write("include/value.h", "#ifndef VALUE\n#define VALUE 11\n#endif\n");
    folder.write("main.c", "#include \"value.h\"\nint main(void) { return VALUE; }\n");
  }

  // The real nvcc, behind a script that logs its calls.
  fs::path write_nvcc(const std::string& afterwards) const {
    return write_script("nvcc", "echo \"$@\" >> calls\n'" + toolchain::find_nvcc().string() +
                                    "' \"$@\" || exit\n" + afterwards);
  }

  int status(std::vector<std::string> options = {}) const {
    options.insert(options.begin(), {"run", "-Iinclude", "main.c"});
    fs::remove(folder.path() / "calls");
    return warpwise(options).status;
  }
  bool compiled() const { return fs::exists(folder.path() / "calls"); }
};

TEST_F(Compiling, StartsNvccOnlyAfterAChange) {
  EXPECT_EQ(status(), 11);
  EXPECT_TRUE(compiled());
  EXPECT_EQ(status({"--seed", "1"}), 11);
  EXPECT_FALSE(compiled());

  EXPECT_EQ(status({"-D", "VALUE=12"}), 12);
  EXPECT_EQ(status({"--nvcc-flag", "-DVALUE=13"}), 13);
  folder.write("include/value.h", "#define VALUE 14\n");
  EXPECT_EQ(status(), 14);
  folder.write("value.h", "#define VALUE 15\n");
  EXPECT_EQ(status(), 15) << "a new header hides the old one";
  write_nvcc("# another version");
  EXPECT_EQ(status(), 15);
  EXPECT_TRUE(compiled());
}

TEST_F(Compiling, NoticesAnotherHostCompiler) {
  for (const int version : {21, 22}) {
    const fs::path compiler =
        write_script("bin/g++", "exec g++ -DVALUE=" + std::to_string(version) + " \"$@\"");
    EXPECT_EQ(status({"--nvcc-flag=-ccbin=" + compiler.string()}), version);
  }
}

TEST_F(Compiling, DoesNotCacheAProgramWhoseSourceChangedMeanwhile) {
  write_nvcc("case \"$*\" in *-MD*) echo '#define VALUE 16' > include/value.h;; esac");
  EXPECT_EQ(status(), 11);
  EXPECT_EQ(status(), 16);
}

TEST_F(Compiling, ServesTwoRunsAtOnce) {
  auto other = std::async(std::launch::async, [this] { return status(); });
  EXPECT_EQ(status(), 11);
  EXPECT_EQ(other.get(), 11);
}

TEST_F(Compiling, RecoversFromAKillInTheMiddle) {
  environment["TMPDIR"] = folder.path();
  write_nvcc("case \"$*\" in *-MD*) [ -e killed ] || { touch killed; kill -9 $PPID; };; esac");
  EXPECT_EQ(status(), 128 + SIGKILL);
  EXPECT_EQ(status(), 11);
  EXPECT_TRUE(compiled());
}

TEST_F(Compiling, WorksWithAHomeThatCannotBeWritten) {
  environment.insert_or_assign("WARPWISE_CACHE", "");
  environment.insert({{"XDG_CACHE_HOME", ""}, {"HOME", "/proc"}});  // not even by root
  EXPECT_EQ(status(), 11);
}

TEST_F(Compiling, WorksWithoutAPlaceForTheCache) {
  environment["WARPWISE_CACHE"] = folder.path() / "main.c" / "cache";
  EXPECT_EQ(status(), 11);
}

TEST_F(Compiling, ShowsWarningsAlsoOnAHit) {
  folder.write("include/value.h", "#warning mind the gap\n#define VALUE 0\n");
  ASSERT_EQ(status(), 0);
  EXPECT_THAT(warpwise({"run", "-Iinclude", "main.c"}).errors, HasSubstr("mind the gap"));
}

TEST_F(Compiling, ReportsAnError) {
  folder.write("bad.cu", "int main() { return missing; }\n");
  const Result result = warpwise({"run", "bad.cu"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.errors, HasSubstr("bad.cu(1): error"));
  EXPECT_EQ(result.report["outcome"], "compile-error");
  EXPECT_THAT(result.report["compiler_output"].get<std::string>(), HasSubstr("missing"));
}

TEST_F(Compiling, SaysThatAnEmptyFileHasNoMain) {
  folder.write("empty.c", "");
  EXPECT_THAT(warpwise({"run", "empty.c"}).errors, HasSubstr("help: the program has no main"));
}

TEST_F(Compiling, NamesAFlagThatNvccDoesNotKnow) {
  const Result result = warpwise({"run", "main.c", "--nvcc-flag=--nonsense"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.errors, HasSubstr("--nonsense"));
}

TEST_F(Compiling, KeepsDefinitionsText) {
  folder.write("print.c", "#include <stdio.h>\nint main(void) { printf(TEXT, PAIR); }\n");
  const Result result =
      warpwise({"run", "print.c", R"(-DTEXT="%d,%d $HOME `id` \"'\\\n")", "-DPAIR=1, 2"});
  EXPECT_EQ(result.output, "1,2 $HOME `id` \"'\\\n") << result;
}

TEST_F(Compiling, KeepsPathsTextAndReadsWindowsFiles) {
  const std::string source = "it's \"my\", caf\u00E9 $(touch ran)/-a,b `id`.cu";
  const fs::path neighbour = fs::path(source).parent_path() / "beside.h";
  folder.write(neighbour, "#define BLOCK 2048\r\n");
  folder.write("a,$b/kernel.h", "__global__ void store(int* p) { *p = 1; }\n");
  folder.write(source,
               "\xEF\xBB\xBF#include \"beside.h\"\r\n#include <kernel.h>\r\nint main() {\r\n"
               "\tstore<<<1, BLOCK>>>(nullptr);  // caf\xE9\r\n"
               "\tstore<<<1, 1>>>(nullptr);\r\n\tcudaDeviceSynchronize();\r\n}\r\n");
  for (const bool cached : {false, true}) {
    fs::remove(folder.path() / "calls");
    const Result result = warpwise({"run", "-I", "a,$b", source});
    EXPECT_THAT(result.errors, AllOf(HasSubstr("--> " + source + ":4"), HasSubstr("// caf\uFFFD\n"),
                                     HasSubstr("--> a,$b/kernel.h:1")));
    EXPECT_NE(compiled(), cached);
  }
  EXPECT_FALSE(fs::exists(folder.path() / "ran"));
}

TEST_F(Compiling, LinksDeviceCodeThatSpansFiles) {
  folder.write("twice.cu", "__device__ int twice(int x) { return 2 * x; }\n");
  folder.write("main.cu",
               "#include <cstdio>\n__device__ int twice(int x);\n"
               "__global__ void print(int x) { printf(\"%d\\n\", twice(x)); }\n"
               "int main() { print<<<1, 1>>>(21); cudaDeviceSynchronize(); }\n");
  const Result result = warpwise({"run", "main.cu", "twice.cu"});
  EXPECT_EQ(result.output, "42\n") << result;
}

TEST_F(Compiling, TargetsTheCardAndLinksItsLibraries) {
  pretend_to_have_a_gpu();
  folder.write("driver.c", "int cuInit(unsigned);\nint main(void) { return 5 + cuInit(0); }\n");
  const Result result =
      warpwise({"run", "--gpu", "driver.c", "--nvcc-flag=-L" PRETEND_DRIVER_FOLDER});
  EXPECT_EQ(result.status, 5) << result;
  EXPECT_EQ(result.report["device"], "Pretend RTX");
  EXPECT_THAT(result.report["launches"], IsEmpty());
  EXPECT_THAT(result.report["findings"], IsEmpty());
  EXPECT_THAT(read_file(folder.path() / "calls"),
              AllOf(HasSubstr("code=sm_86"), Not(HasSubstr("-cudart=shared"))));
}

}  // namespace
}  // namespace warpwise::test
