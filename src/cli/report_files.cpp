#include "cli/report_files.hpp"

#include <cstring>
#include <exception>

#include "cli/console.hpp"
#include "cli/output_checks.hpp"
#include "toolchain/error.hpp"
#include "toolchain/installation.hpp"

namespace warpwise::cli {
namespace {

namespace fs = std::filesystem;
using toolchain::Error;

std::string page_asset(const char* name) {
  const fs::path file = toolchain::home_folder() / "build/report-page" / name;
  if (!fs::exists(file)) {
    throw Error("--html needs the page's script, which Node builds; {}",
                toolchain::how_to_get("report-page"));
  }
  return toolchain::read_file(file);
}

}  // namespace

ReportFiles::ReportFiles(ReportFileNames names, std::string title)
    : names_(std::move(names)), page_{.title = std::move(title)} {
  check_output_files({{"--json", names_.json},
                      {"--html", names_.html},
                      {"--trace", names_.trace},
                      {"--steps", names_.steps}});
  if (!names_.json.empty()) json_ = std::make_unique<Draft<report::JsonWriter>>();
  if (!names_.steps.empty()) steps_ = std::make_unique<Draft<report::StepLogWriter>>();
  if (!names_.html.empty()) {
    page_.script = page_asset("page.js");
    page_.style = page_asset("page.css");
  }
}

void ReportFiles::listen_to(toolchain::Command& command, toolchain::Simulation& simulation) {
  simulation.trace = !names_.html.empty() || !names_.trace.empty();
  simulation.steps = steps_ != nullptr;
  simulation.on_launch = [this](const report::Launch& launch) {
    if (json_) json_->writer.add(launch);
    if (steps_) steps_->writer.add(launch);
  };
  if (!names_.html.empty()) {
    command.output_copy = [this](std::string_view text) { page_.output.add(text); };
  }
}

void ReportFiles::DraftFile::copy_to(const std::string& name) {
  if (!file.flush() || !file.seekg(0)) {
    throw Error("cannot draft the report in {}: {}", folder.path().parent_path().string(),
                std::strerror(errno));
  }
  std::ofstream target(name, std::ios::binary);
  target << file.rdbuf() << std::flush;
  if (!target || file.peek() != EOF) throw Error("cannot write {}: {}", name, std::strerror(errno));
}

void ReportFiles::write_json(const report::Report& report) {
  const auto draft = std::move(json_);
  draft->writer.finish(report);
  draft->copy_to(names_.json);
}

void ReportFiles::write_steps() {
  const auto draft = std::move(steps_);
  draft->writer.finish();
  draft->copy_to(names_.steps);
  if (!draft->writer.is_cut_short()) return;
  print_message(fmt::format(
      "note: --steps logs only the first {} steps of a run; give the program a smaller input\n",
      report::kMostLoggedSteps));
}

void ReportFiles::write(const report::Report& report, toolchain::SourceFiles& sources) {
  page_.source_lines = [&](const std::string& file) -> const auto& { return sources.lines(file); };
  std::exception_ptr failure;
  const auto attempt = [&](const std::string& file, const auto& writing) {
    try {
      if (!file.empty()) writing();
    } catch (const Error&) {
      failure = std::current_exception();
    }
  };
  attempt(names_.json, [&] { write_json(report); });
  attempt(names_.html, [&] { toolchain::write_file(names_.html, render_page(report, page_)); });
  attempt(names_.trace, [&] { toolchain::write_file(names_.trace, trace_json(report)); });
  attempt(names_.steps, [&] { write_steps(); });
  if (failure) std::rethrow_exception(failure);
}

}  // namespace warpwise::cli
