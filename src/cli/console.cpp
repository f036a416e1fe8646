#include "cli/console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "report/text.hpp"

namespace warpwise::cli {

WindowSize window_size(int descriptor) {
  winsize size{};
  if (ioctl(descriptor, TIOCGWINSZ, &size) != 0) return {};
  return {size.ws_row, size.ws_col};
}

bool on_capable_terminal(int descriptor) {
  return isatty(descriptor) != 0 && toolchain::environment_variable("TERM") != "dumb";
}

report::Style terminal_style(int descriptor) {
  constexpr std::size_t kNarrowest = 40;
  constexpr std::size_t kWidest = 140;
  report::Style style{.colour = on_capable_terminal(descriptor) &&
                                toolchain::environment_variable("NO_COLOR").empty()};
  if (const std::size_t columns = window_size(descriptor).columns; columns > 0) {
    style.width = std::clamp(columns, kNarrowest, kWidest);
  }
  return style;
}

void print_message(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

void print_error(std::string_view message) {
  print_message(fmt::format("warpwise: {} {}\n",
                            terminal_style().paint(report::Tone::kRed, "error:"),
                            report::printable(message)));
}

void StatusLine::show(std::string_view text) {
  shown_ = on_capable_terminal();
  if (shown_)
    print_message(report::shorten(report::printable(text), terminal_style().width - 1) + '\r');
}

StatusLine::~StatusLine() {
  if (shown_) print_message("\r\x1b[K");
}

report::Style console_style(toolchain::SourceFiles& files) {
  report::Style style = terminal_style();
  style.source_line = [&files](const std::string& file, int line) {
    return files.line(file, line);
  };
  return style;
}

std::optional<toolchain::Gpu> find_gpu_aloud() {
  const toolchain::GpuSearch search = toolchain::look_for_gpu();
  if (search.is_a_fault) print_message(fmt::format("warpwise: {}.\n", search.advice));
  return search.gpu;
}

toolchain::Build compile_aloud(const toolchain::Recipe& recipe) {
  toolchain::Build build;
  {
    StatusLine status;
    build = toolchain::compile(
        recipe, [&] { status.show(fmt::format("compiling {} ...", recipe.sources.front())); });
  }
  if (build.obstacles.empty()) print_message(report::printable_lines(build.output));
  return build;
}

}  // namespace warpwise::cli
