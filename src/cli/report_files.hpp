// The files that --json, --html, --trace and --steps ask for.
#pragma once

#include <fstream>
#include <memory>
#include <optional>
#include <string>

#include "report/html.hpp"
#include "report/json.hpp"
#include "toolchain/files.hpp"
#include "toolchain/simulation.hpp"

namespace warpwise::cli {

// An empty name asks for no file.
struct ReportFileNames {
  std::string json;
  std::string html;
  std::string trace;
  std::string steps;
};

class ReportFiles {
 public:
  // Throws an Error if one of the files could not be made.
  ReportFiles(ReportFileNames names, std::string title);

  // Asks the run for what the files need beyond its report.
  void listen_to(toolchain::Command& command, toolchain::Simulation& simulation);

  // Writes all that it can before it throws an Error about one that it cannot.
  void write(const report::Report& report, toolchain::SourceFiles& sources);

 private:
  // Launches go to a temporary file, so that the user's file never holds half a report.
  struct DraftFile {
    void copy_to(const std::string& name);

    toolchain::TemporaryFolder folder;
    std::fstream file{folder.path() / "report.json",
                      std::ios::in | std::ios::out | std::ios::trunc};
  };
  template <typename Writer>
  struct Draft : DraftFile {
    Writer writer{file};
  };

  void write_json(const report::Report& report);
  void write_steps();

  ReportFileNames names_;
  std::unique_ptr<Draft<report::JsonWriter>> json_;
  std::unique_ptr<Draft<report::StepLogWriter>> steps_;
  report::Page page_;
};

}  // namespace warpwise::cli
