#include "cli/progress_row.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>

#include "cli/console.hpp"
#include "report/terminal.hpp"
#include "report/text.hpp"

namespace warpwise::cli {
namespace {

// Each control sequence stands between ESC 7 and ESC 8, which save and restore the cursor.
std::atomic<int> reserved_row = 0;

// Safe in a signal handler.
void release_row() {
  constexpr std::string_view kScrollAllAndEraseBelow = "\0337\033[r\0338\033[J";
  if (reserved_row.exchange(0) == 0) return;
  std::ignore =
      write(STDERR_FILENO, kScrollAllAndEraseBelow.data(), kScrollAllAndEraseBelow.size());
}

void reserve_row(int row) {
  if (reserved_row == row) return;
  release_row();
  struct sigaction action {};
  action.sa_flags = SA_RESETHAND | SA_RESTART;
  action.sa_handler = [](int signal) {
    release_row();
    std::raise(signal);
  };
  for (const int signal : {SIGTSTP, SIGQUIT}) sigaction(signal, &action, nullptr);
  reserved_row = row;
  // A step down and back up scrolls the screen if the cursor stands on the last row.
  print_message(fmt::format("\033D\033[A\0337\033[1;{}r\0338", row - 1));
}

int last_row() {
  constexpr int kUsualHeight = 24;
  const int rows = window_size(STDERR_FILENO).rows;
  return rows > 2 ? rows : kUsualHeight;
}

bool is_background_job() {
  const pid_t foreground = tcgetpgrp(STDERR_FILENO);
  return foreground > 0 && foreground != getpgrp();
}

}  // namespace

ProgressRow::~ProgressRow() { release_row(); }

void ProgressRow::update(const report::RunProgress& progress) {
  constexpr double kSecondsBetweenUpdates = 0.25;
  if (progress.seconds < next_update_seconds_) return;
  next_update_seconds_ = progress.seconds + kSecondsBetweenUpdates;
  if (!on_capable_terminal() || is_background_job()) return;

  reserve_row(last_row());
  const report::Style style = terminal_style();
  const std::string text = report::shorten(
      fmt::format("warpwise: {}. Ctrl-C stops it.", report::render_progress(progress)),
      style.width - 1);
  print_message(fmt::format("\0337\033[{};1H{}\033[K\0338", reserved_row.load(),
                            style.paint(report::Tone::kCyan, text)));
}

}  // namespace warpwise::cli
