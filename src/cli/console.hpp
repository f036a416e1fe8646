// What the commands say on standard error.
#pragma once

#include <fmt/core.h>
#include <unistd.h>

#include <string_view>

#include "report/style.hpp"
#include "toolchain/compiler.hpp"
#include "toolchain/source_files.hpp"

namespace warpwise::cli {

// Zeros where the descriptor is no terminal, or one that does not know its size.
struct WindowSize {
  unsigned short rows = 0;
  unsigned short columns = 0;
};
WindowSize window_size(int descriptor);

bool on_capable_terminal(int descriptor = STDERR_FILENO);
report::Style terminal_style(int descriptor = STDERR_FILENO);

void print_message(std::string_view text);
void print_error(std::string_view message);

// A line that shows on a terminal while work goes on, and leaves no trace.
class StatusLine {
 public:
  void show(std::string_view text);
  ~StatusLine();

 private:
  bool shown_ = false;
};

report::Style console_style(toolchain::SourceFiles& files);

// Says why, and what to do, if the machine has a card that cannot be used.
std::optional<toolchain::Gpu> find_gpu_aloud();

// Compiles, showing progress on a terminal, and prints the compiler's errors or warnings.
toolchain::Build compile_aloud(const toolchain::Recipe& recipe);

}  // namespace warpwise::cli
