// Each usual problem is told by `doctor`, and in the same words by a command that meets it.
#include <regex>

#include "support/workplace.hpp"
#include "toolchain/gpu.hpp"

namespace warpwise::test {
namespace {

class Doctor : public Workplace {
 protected:
  static std::string unwrapped(const std::string& text) {
    return std::regex_replace(text, std::regex("\\s+"), " ");
  }

  void expect_advice(const std::string& problem, const std::string& advice,
                     const std::vector<std::string>& other_command = {"run", "a.cu"}) {
    folder.write("a.cu", "int main() {}");
    const Result diagnosis = warpwise({"doctor"});
    EXPECT_EQ(diagnosis.status, 1) << diagnosis;
    EXPECT_THAT(unwrapped(diagnosis.output),
                AllOf(HasSubstr("problem " + problem), HasSubstr(advice)));
    const Result other = warpwise(other_command);
    EXPECT_EQ(other.status, 2) << other;
    EXPECT_THAT(other.errors, HasSubstr(advice));
  }
};

TEST_F(Doctor, RunsAKernelAndTakesNoCardForNoProblem) {
  const Result result = warpwise({"doctor"});
  EXPECT_EQ(result.status, 0) << result;
  EXPECT_THAT(unwrapped(result.output),
              AllOf(HasSubstr("ok toolkit CUDA 1"), HasSubstr("ok host compiler "),
                    HasSubstr("ok simulator a test kernel ran"),
                    HasSubstr("note card CUDA_VISIBLE_DEVICES is '-1'"), HasSubstr("Ready.")));
}

TEST_F(Doctor, KnowsAToolkitThatIsMissingOrTooOld) {
  environment["WARPWISE_NVCC"] = "/no/nvcc";
  expect_advice("toolkit", "/no/nvcc, which is not a program");
  environment["WARPWISE_NVCC"] = write_script(
      "nvcc", "echo 'release 11.8, V11'; echo '#$ gcc -D__CUDACC_VER_MAJOR__=11 a.cu' >&2");
  expect_advice("toolkit", "set WARPWISE_NVCC to the nvcc of CUDA 12.4 or later");
}

TEST_F(Doctor, KnowsAHostCompilerThatIsMissingOrTooNew) {
  environment["NVCC_APPEND_FLAGS"] = "-ccbin=/no/g++";
  expect_advice("host compiler", "sudo apt install g++`");
  const fs::path future = write_script("g++", R"(exec g++ -U__GNUC__ -D__GNUC__=99 "$@")");
  environment["NVCC_APPEND_FLAGS"] = "-ccbin=" + future.string();
  expect_advice("host compiler", "and set NVCC_CCBIN=g++-1");
}

TEST_F(Doctor, KnowsADriverThatIsTooOld) {
  pretend_to_have_a_gpu();
  environment["PRETEND_DRIVER_VERSION"] = "11040";
  expect_advice("driver", "it knows CUDA up to 11.4, and nvcc is of CUDA 1",
                {"run", "--gpu", "a.cu"});
  EXPECT_THAT(warpwise({"bench", "add"}).errors, HasSubstr("Update the driver"));
}

TEST_F(Doctor, KnowsADriverThatAwaitsARestart) {
  pretend_to_have_a_gpu();
  environment["PRETEND_INIT_STATUS"] = "803";
  expect_advice("card", "Restart the machine", {"run", "--gpu", "a.cu"});
}

TEST_F(Doctor, TellsACardWithNoDriverFromNoCard) {
  const auto search = [&] {
    unsetenv("CUDA_VISIBLE_DEVICES");
    return toolchain::look_for_gpu(folder.path());
  };
  if (search().gpu) GTEST_SKIP() << "this machine has a card and a driver";
  folder.write("sound/vendor", "0x10de\n");
  folder.write("sound/class", "0x040300\n");
  EXPECT_FALSE(search().is_a_fault);
  EXPECT_THAT(search().advice, HasSubstr("no NVIDIA card was found"));
  folder.write("card/vendor", "0x10de\n");
  folder.write("card/class", "0x030200\n");
  EXPECT_TRUE(search().is_a_fault);
  EXPECT_THAT(search().advice, HasSubstr("Install your distribution's NVIDIA driver"));
}

}  // namespace
}  // namespace warpwise::test
