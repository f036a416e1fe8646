#include "serve/worker.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>

#include "practice/grading.hpp"
#include "report/collector.hpp"
#include "report/html.hpp"
#include "report/json_values.hpp"
#include "report/stream.hpp"
#include "serve/job.hpp"
#include "toolchain/compiler.hpp"
#include "toolchain/error.hpp"
#include "toolchain/installation.hpp"
#include "toolchain/simulation.hpp"

namespace warpwise::serve {
namespace {

void send_event(std::string_view event) {
  dprintf(kEventDescriptor, "%.*s\n", static_cast<int>(event.size()), event.data());
}

// The program gets neither the server's sockets nor its ways, and its two outputs stay in order.
void leave_the_server_behind() {
  closefrom(kEventDescriptor + 1);
  fcntl(kEventDescriptor, F_SETFD, FD_CLOEXEC);
  dup2(STDOUT_FILENO, STDERR_FILENO);
  std::signal(SIGPIPE, SIG_DFL);
  toolchain::relay_interruptions();
}

toolchain::Recipe recipe_for(const Job& job) {
  toolchain::Recipe recipe{.sources = {job.name + ".cu"},
                           .include_folders = {toolchain::home_folder() / "examples"},
                           .flags = job.flags,
                           .debug = job.debug};
  if (job.gpu && !(recipe.gpu = toolchain::find_gpu())) {
    throw toolchain::Error("no NVIDIA card answers here; choose the simulator");
  }
  return recipe;
}

report::Report execute(const Job& job, const toolchain::Recipe& recipe, toolchain::Build& build,
                       toolchain::SourceFiles& files) {
  if (build.program.empty()) {
    for (report::Finding& obstacle : build.obstacles) {
      for (report::Location& at : obstacle.locations) at.file = files.name(at.file);
    }
    return report::never_started(recipe.gpu ? recipe.gpu->name : report::kSimulatedDevice,
                                 build.obstacles);
  }
  send_event(kRunningEvent);
  toolchain::Command command{.arguments = {build.program}, .input = job.input};
  command.arguments.insert(command.arguments.end(), job.arguments.begin(), job.arguments.end());
  return recipe.gpu ? toolchain::run_on_gpu(command, *recipe.gpu)
                    : toolchain::simulate(command, {.trace = true, .seed = job.seed}, files);
}

void grade_exercise(const Job& job) {
  const std::string file = job.exercise + ".cu";
  toolchain::write_file(file, job.source);
  const practice::Verdict verdict =
      practice::grade(exercise_named(job.exercise), file, {.seed = job.seed.value_or(0)});
  send_event(report::dump({{"verdict", report::Json::parse(practice::verdict_json(verdict))}}));
}

}  // namespace

void do_job() {
  using Clock = std::chrono::steady_clock;
  leave_the_server_behind();
  const Job job = parse_job(toolchain::read_file("/proc/self/fd/0"));
  if (!job.exercise.empty()) return grade_exercise(job);
  const toolchain::Recipe recipe = recipe_for(job);
  const std::string& file = recipe.sources.front();
  toolchain::write_file(file, job.source);
  toolchain::SourceFiles files(recipe.sources);

  bool cached = true;
  const auto start = Clock::now();
  toolchain::Build build = toolchain::compile(recipe, [&] { cached = false; });
  const auto compiled = Clock::now();
  report::Report report = execute(job, recipe, build, files);
  const auto finished = Clock::now();

  // What the linker says of a missing library only obscures the finding that names it.
  if (build.obstacles.empty()) report.compiler_output = build.output;
  const report::Page page{
      .title = file,
      .source_lines = [&](const std::string& name) -> const auto& {return files.lines(name);
}
};  // namespace warpwise::serve
send_event(fmt::format(R"({{"compile_seconds":{:.3f},"run_seconds":{:.3f},"report":{}}})",
                       cached ? 0.0 : toolchain::Seconds(compiled - start).count(),
                       toolchain::Seconds(finished - compiled).count(),
                       report::page_json(report, page)));
}

void print_card() {
  if (const auto gpu = toolchain::find_gpu()) fmt::print("{}", gpu->name);
}

}  // namespace warpwise::serve
