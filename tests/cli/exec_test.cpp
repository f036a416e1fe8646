#include "support/workplace.hpp"
#include "toolchain/nvcc.hpp"

namespace warpwise::test {
namespace {

class Executing : public Workplace {
 protected:
  Executing() {
    folder.write("count.c",
                 "int cudaGetDeviceCount(int*);\n"
                 "int main(int argc, char** argv) {\n"
                 "  int n = 0;\n  cudaGetDeviceCount(&n);\n  return 10 * n + argc;\n}\n");
  }

  void build(const std::vector<std::string>& arguments) const {
    const toolchain::Captured result =
        toolchain::capture({.arguments = arguments, .folder = folder.path()});
    ASSERT_EQ(result.status(), 0) << result.errors;
  }

  // A program that calls one function of a library with this name.
  void build_against(const std::string& library, const std::string& function) const {
    folder.write("library.c", "int " + function + "(void) { return 0; }\n");
    folder.write("main.c",
                 "int " + function + "(void);\nint main(void) { return " + function + "(); }\n");
    build({"gcc", "-shared", "library.c", "-o", library, "-Wl,-soname," + library});
    build({"gcc", "main.c", library, "-o", "program"});
  }

  void expect_refusal(const std::string& cause) const {
    const Result result = warpwise({"exec", "program"});
    EXPECT_EQ(result.status, 2);
    EXPECT_EQ(result.report["outcome"], "unsupported");
    EXPECT_THAT(result.errors, HasSubstr(cause));
  }

  const std::string nvcc = toolchain::find_nvcc();
};

TEST_F(Executing, LoadsTheSimulatorEvenIfTheProgramNamesAnotherRuntime) {
  for (const char* decoy : {"libcudart.so.12", "libcudart.so.13"}) folder.write(decoy, "");
  build({nvcc, "-cudart=shared", "count.c", "-o", "program", "-Xlinker=--disable-new-dtags",
         "-Xlinker=-rpath=" + folder.path().string()});
  environment.erase("CUDA_VISIBLE_DEVICES");
  const Result result = warpwise({"exec", "program", "--", "one"});
  EXPECT_EQ(result.status, 12) << result;
}

TEST_F(Executing, RefusesAStaticRuntimeAlsoWhenStripped) {
  build({nvcc, "count.c", "-o", "program", "-Xlinker=--strip-all"});
  expect_refusal("-cudart shared");
}

TEST_F(Executing, RefusesMachineCodeWithoutPtx) {
  folder.write(
      "idle.cu",
      "__global__ void idle() {}\nint main() { idle<<<1, 1>>>(); cudaDeviceSynchronize(); }");
  build(
      {nvcc, "-cudart=shared", "-gencode=arch=compute_90,code=sm_90", "idle.cu", "-o", "program"});
  expect_refusal("no PTX");
}

TEST_F(Executing, RefusesAnotherMajorVersion) {
  build_against("libcudart.so.10.2", "cudaDeviceReset");
  expect_refusal("needs libcudart.so.10.2, and the simulator stands in for CUDA 12 and 13");
}

TEST_F(Executing, RefusesAClosedLibrary) {
  build_against("libcusparse.so.12", "cusparseCreate");
  expect_refusal("uses cuSPARSE");
}

TEST_F(Executing, SaysWhatIsWrongWithAnythingElse) {
  write_script("script", "true");
  folder.write("data", "");
  for (const auto& [name, cause] : {std::pair{"script", "is not a compiled"},
                                    {"data", "is not an executable file"},
                                    {"./absent", "there is no program"},
                                    {"count.c", "`warpwise run`"}}) {
    const Result result = warpwise({"exec", name});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.errors, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace warpwise::test
