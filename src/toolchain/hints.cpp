#include "toolchain/hints.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "toolchain/files.hpp"

namespace warpwise::toolchain {
namespace {

struct Hint {
  std::vector<std::string_view> complaints;
  std::string_view advice;
};

const std::vector<Hint>& known_hints() {
  static const std::vector<Hint> hints{
      {{"undefined reference to `main'"},
       "the program has no main function. Write one that launches the kernel, or also name the "
       "file that has it."},
      {{"error: extended character", "error: stray '\\342'", "error: stray '\\302'"},
       "text copied from a web page or a PDF can hold curly quotes, long dashes and special "
       "spaces. Type the marked characters again."},
      {{"'__global__' does not name a type", "'__device__' does not name a type",
        "unknown type name '__global__'"},
       "nvcc reads CUDA only in files that end in .cu. Rename the file."},
      {{R"(identifier "printf" is undefined)"}, "add #include <cstdio> at the top of the file."},
      {{R"(identifier "cudaThreadSynchronize" is undefined)",
        R"(identifier "cudaThreadExit" is undefined)"},
       "CUDA 13 has dropped these old names. Use cudaDeviceSynchronize and cudaDeviceReset."},
      {{R"(class "cudaDeviceProp" has no member)"},
       "CUDA 13 has dropped some fields of cudaDeviceProp, such as clockRate. Ask "
       "cudaDeviceGetAttribute for them."},
      {{"helper_cuda.h: No such file", "helper_functions.h: No such file"},
       "this header belongs to NVIDIA's cuda-samples. Name their Common folder with -I."},
  };
  return hints;
}

}  // namespace

std::string toolkit_advice(const std::string& compiler_output) {
  const auto between = [&](std::string_view before, std::string_view after) {
    return text_between(compiler_output, before, after);
  };
  if (const std::string newest = between("gcc versions later than ", " "); !newest.empty()) {
    return fmt::format(
        "the host compiler is too new for this nvcc, which knows g++ up to version {0}. Install "
        "that one (on Debian and Ubuntu, `sudo apt install g++-{0}`) and set NVCC_CCBIN=g++-{0}, "
        "or install a newer CUDA Toolkit",
        newest);
  }
  if (const std::string limit = between("clang version must be less than ", " "); !limit.empty()) {
    return fmt::format(
        "the host compiler is too new for this nvcc, which needs a clang older than {}. Set "
        "NVCC_CCBIN=g++, or install a newer CUDA Toolkit",
        limit);
  }
  if (compiler_output.find("Failed to preprocess host compiler properties") != std::string::npos) {
    return "nvcc cannot run a C++ compiler for the host code. Install g++ (on Debian and Ubuntu, "
           "`sudo apt install g++`); if NVCC_CCBIN is set, it must name one that is there";
  }
  if (const std::string target = between("Unsupported gpu architecture '", "'"); !target.empty()) {
    return fmt::format(
        "this nvcc cannot compile for {}. A card older than compute capability 7.5 needs CUDA 12.4 "
        "to 12.9, and a very new card a newer toolkit; WARPWISE_NVCC chooses the nvcc",
        target);
  }
  return "";
}

std::string hints_for(const std::string& compiler_output) {
  if (const std::string advice = toolkit_advice(compiler_output); !advice.empty()) {
    return fmt::format("help: {}.\n", advice);
  }
  const auto was_made = [&](std::string_view complaint) {
    return compiler_output.find(complaint) != std::string::npos;
  };
  std::string text;
  for (const auto& [complaints, advice] : known_hints()) {
    if (std::any_of(complaints.begin(), complaints.end(), was_made))
      text += fmt::format("help: {}\n", advice);
  }
  return text;
}

}  // namespace warpwise::toolchain
