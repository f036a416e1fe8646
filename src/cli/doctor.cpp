#include <unistd.h>

#include <cstdio>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "report/collector.hpp"
#include "report/text.hpp"
#include "toolchain/error.hpp"
#include "toolchain/hints.hpp"
#include "toolchain/installation.hpp"
#include "toolchain/nvcc.hpp"
#include "toolchain/simulation.hpp"
#include "toolchain/symbolizer.hpp"

namespace warpwise::cli {
namespace {

using toolchain::Error;

constexpr const char* kTinyProgram = R"(#include <cstdio>
__device__ int sum;
__global__ void add_lane_numbers() { atomicAdd(&sum, threadIdx.x); }
int main() {
  add_lane_numbers<<<1, 32>>>();
  int result = 0;
  cudaError_t status = cudaGetLastError();
  if (status == cudaSuccess) status = cudaMemcpyFromSymbol(&result, sum, sizeof result);
  if (status == cudaSuccess && result == 31 * 32 / 2) return 0;
  std::printf("%s", status == cudaSuccess ? "a wrong sum" : cudaGetErrorString(status));
  return 1;
}
)";

// Prints a line for each thing as soon as it has been looked at.
class Checklist {
 public:
  bool has_problems() const { return has_problems_; }

  void note(std::string_view what, std::string_view text) const {
    print("note", report::Tone::kYellow, what, text);
  }

  // `look` returns what it found, or throws an Error that says what to do.
  template <typename Look>
  bool check(std::string_view what, Look look) {
    try {
      print("ok", report::Tone::kGreen, what, look());
      return true;
    } catch (const Error& error) {
      if (toolchain::interruption() != 0) throw;
      print("problem", report::Tone::kRed, what, error.what());
      has_problems_ = true;
      return false;
    }
  }

 private:
  void print(std::string_view state, report::Tone tone, std::string_view what,
             std::string_view text) const {
    constexpr std::size_t kIndent = 24;
    const std::string lead = fmt::format("{:9}{:15}", state, what);
    const std::string lines = report::wrap(report::printable(text), style_.width - kIndent, 0);
    std::string start = style_.paint(tone, state) + lead.substr(state.size());
    for (const std::string& line : toolchain::split(lines, '\n')) {
      fmt::print("{}{}\n", start, line);
      start.assign(kIndent, ' ');
    }
    std::fflush(stdout);
  }

  report::Style style_ = terminal_style(STDOUT_FILENO);
  bool has_problems_ = false;
};

std::string first_line(const std::string& text) { return text.substr(0, text.find('\n')); }

[[noreturn]] void fail_with(const std::string& compiler_output) {
  const std::string advice = toolchain::toolkit_advice(compiler_output);
  throw Error("{}", advice.empty() ? "nvcc fails on a tiny program: " + compiler_output : advice);
}

// Preprocessing is where nvcc refuses a host compiler.
std::string check_host_compiler(const std::filesystem::path& nvcc, const std::string& source) {
  const toolchain::Captured trial = toolchain::capture(
      {.arguments = {nvcc, "--verbose", "-E", source}, .environment = {{"LC_ALL", "C"}}});
  if (trial.status() != 0) fail_with(toolchain::without_steps(trial.errors));
  const auto programs = toolchain::parse_dry_run(trial.errors).programs;
  if (programs.empty()) throw Error("{} does not say which host compiler it uses", nvcc.string());
  return first_line(toolchain::capture({.arguments = {programs.back(), "--version"}}).output);
}

std::string run_tiny_program(const std::string& source, const std::optional<toolchain::Gpu>& gpu) {
  const toolchain::Build build = toolchain::compile({.sources = {source}, .gpu = gpu}, [] {});
  if (build.program.empty()) fail_with(build.output);
  std::string output;
  const auto collect = [&](std::string_view text) { output += text; };
  const toolchain::Command command{.arguments = {build.program},
                                   .input = "",
                                   .sinks = {{STDOUT_FILENO, collect}, {STDERR_FILENO, collect}},
                                   .time_limit = toolchain::Seconds(60)};
  toolchain::SourceFiles files;
  const report::Report report =
      gpu ? toolchain::run_on_gpu(command, *gpu) : toolchain::simulate(command, {}, files);
  if (report::exit_code(report) == 0) return "a test kernel ran, with the right result";
  if (!report.findings.empty()) output = report.findings.front().message;
  throw Error("a test kernel failed with status {}: {}. {}", report::exit_code(report), output,
              gpu ? "`nvidia-smi` shows whether another program holds the card"
                  : "To mend the simulator, " + toolchain::how_to_get("build"));
}

void check_card(Checklist& list, const std::string& source, std::optional<int> cuda_major) {
  const toolchain::GpuSearch search = toolchain::look_for_gpu();
  if (!search.gpu && !search.is_a_fault) {
    return list.note("card", search.advice + ". The simulator needs no card and no driver");
  }
  const bool found = list.check("card", [&] {
    if (!search.gpu) throw Error("{}", search.advice);
    const int capability = search.gpu->compute_capability;
    return fmt::format("{}, compute capability {}.{}", search.gpu->name, capability / 10,
                       capability % 10);
  });
  const bool usable = found && list.check("driver", [&] {
    toolchain::check_driver(*search.gpu, cuda_major.value_or(0));
    const int version = search.gpu->driver_version;
    return fmt::format("for CUDA up to {}.{}", version / 1000, version % 1000 / 10);
  });
  if (usable && cuda_major) {
    list.check("on the card", [&] { return run_tiny_program(source, search.gpu); });
  }
}

// Programs run without any of these.
void note_missing_extras(const Checklist& list) {
  if (!toolchain::find_symbolizer()) {
    list.note("host lines",
              "findings name no line of host code until llvm-symbolizer is installed (on Debian "
              "and Ubuntu, `sudo apt install llvm`)");
  }
  if (!std::filesystem::exists(toolchain::site_folder() / "index.html")) {
    list.note("course", "its pages are not built; " + toolchain::how_to_get("learn"));
  }
  const std::filesystem::path cache = toolchain::cache_folder();
  if (std::filesystem::exists(cache) && access(cache.c_str(), W_OK) == 0) return;
  list.note("cache", fmt::format("'{}' cannot be written, so every run compiles. Set "
                                 "WARPWISE_CACHE to a folder that can",
                                 cache.string()));
}

int doctor() {
  toolchain::relay_interruptions();
  const toolchain::TemporaryFolder folder;
  const std::string source = folder.write("doctor.cu", kTinyProgram);
  Checklist list;
  std::filesystem::path nvcc;
  int cuda_major = 0;
  const bool compiles = list.check("toolkit", [&] {
    nvcc = toolchain::find_nvcc();
    const std::string release = toolchain::text_between(
        toolchain::capture({.arguments = {nvcc, "--version"}}).output, "release ", ",");
    cuda_major = std::atoi(release.c_str());
    toolchain::check_toolkit(nvcc, cuda_major);
    return fmt::format("CUDA {}, {}", release, nvcc.string());
  }) && list.check("host compiler", [&] { return check_host_compiler(nvcc, source); });
  if (compiles) list.check("simulator", [&] { return run_tiny_program(source, std::nullopt); });
  check_card(list, source, compiles ? std::optional(cuda_major) : std::nullopt);
  if (compiles) note_missing_extras(list);
  fmt::print("\n{}\n", list.has_problems() ? "Mend the first problem, and run this again."
                                           : "Ready. `warpwise learn` opens the course.");
  return list.has_problems() ? 1 : 0;
}

}  // namespace

void add_doctor(CLI::App& app, Invocation& invocation) {
  CLI::App& command =
      *app.add_subcommand("doctor", "Say what is installed, what is missing, and what to do");
  command.footer("Example:\n  warpwise doctor");
  command.callback([&invocation] { invocation.exit_code = doctor(); });
}

}  // namespace warpwise::cli
