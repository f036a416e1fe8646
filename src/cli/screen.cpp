#include "cli/screen.hpp"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <map>
#include <utility>

#include "cli/console.hpp"
#include "report/text.hpp"

namespace warpwise::cli {
namespace {

constexpr char kEsc = '\033';

void send(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stdout);
  std::fflush(stdout);
}

// Of the text's first word, in characters that show.
std::size_t word_length(std::string_view text) {
  std::size_t length = 0;
  bool in_colour_code = false;
  for (const char byte : text.substr(0, text.find_first_of(" \n"))) {
    length += !in_colour_code && byte != kEsc && report::begins_character(byte) ? 1 : 0;
    in_colour_code = byte == kEsc || (in_colour_code && byte != 'm');
  }
  return length;
}

}  // namespace

bool Keyboard::read_more(int wait_ms) {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  if (ended_ || poll(&input, 1, wait_ms) <= 0) return false;
  std::array<char, 256> bytes{};
  const ssize_t size = read(STDIN_FILENO, bytes.data(), bytes.size());
  ended_ = size <= 0;
  if (!ended_) unread_.append(bytes.data(), size);
  return !ended_;
}

// What follows an ESC, up to the character that ends it. Empty for the Escape key itself.
std::string Keyboard::take_sequence() {
  constexpr int kWaitForRestMs = 50;
  std::string sequence;
  while (!unread_.empty() || read_more(kWaitForRestMs)) {
    const char next = unread_.front();
    if (next == kEsc) break;
    sequence += next;
    unread_.erase(0, 1);
    if (sequence.size() == 1 ? next != '[' && next != 'O' : next >= '@') break;
  }
  return sequence;
}

std::optional<int> Keyboard::next(int wait_ms) {
  static const std::map<std::string, Key> named{
      {"", kEscape}, {"[A", kUp},      {"OA", kUp},        {"[B", kDown},
      {"OB", kDown}, {"[5~", kPageUp}, {"[6~", kPageDown},
  };
  while (!unread_.empty() || read_more(wait_ms)) {
    const unsigned char first = unread_.front();
    unread_.erase(0, 1);
    if (first != kEsc && !pasting_) return first;
    if (first != kEsc) continue;
    const std::string sequence = take_sequence();
    if (sequence == "[200~" || sequence == "[201~") pasting_ = sequence == "[200~";
    if (named.contains(sequence) && !pasting_) return named.at(sequence);
  }
  return ended_ ? std::optional<int>(kEndOfInput) : std::nullopt;
}

bool Screen::is_available() {
  return isatty(STDIN_FILENO) != 0 && on_capable_terminal(STDOUT_FILENO);
}

Screen::Size Screen::size() {
  const auto [rows, columns] = window_size(STDOUT_FILENO);
  return rows > 0 && columns > 0 ? Size{rows, columns} : Size{};
}

Screen::Screen() {
  tcgetattr(STDIN_FILENO, &found_);
  take_over();
}

Screen::~Screen() { give_back(); }

// The modes are the second screen, the cursor, wrapping and marks around pasted text.
void Screen::take_over() {
  termios keys = found_;
  keys.c_lflag &= ~(ICANON | ECHO);
  keys.c_cc[VMIN] = 1;
  keys.c_cc[VTIME] = 0;
  keys.c_cc[VSUSP] = keys.c_cc[VQUIT] = _POSIX_VDISABLE;
  tcsetattr(STDIN_FILENO, TCSANOW, &keys);
  send("\033[?1049h\033[?25l\033[?7l\033[?2004h");
  shown_.clear();
}

void Screen::give_back() const {
  send("\033[?2004l\033[?7h\033[?25h\033[?1049l");
  tcsetattr(STDIN_FILENO, TCSANOW, &found_);
}

void Screen::suspend() {
  give_back();
  kill(0, SIGTSTP);
  take_over();
}

void Screen::draw(const std::vector<std::string>& rows) {
  std::string picture;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    picture += "\033[" + std::to_string(i + 1) + ";1H\033[K" + rows[i];
  }
  const bool resized = std::exchange(shown_size_, size()) != size();
  if (resized || picture != shown_) send(picture);
  shown_ = std::move(picture);
}

std::vector<std::string> fold(std::string_view text, std::size_t width) {
  constexpr std::string_view kNoColour = "\033[0m";
  std::vector<std::string> rows(1);
  std::string colour;
  std::size_t column = 0;
  const auto begin_row = [&] {
    if (!colour.empty()) rows.back() += kNoColour;
    rows.push_back(colour);
    column = 0;
  };
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::size_t next = text[i] == ' ' ? word_length(text.substr(i + 1)) : 0;
    if (text[i] == '\n' || (next > 0 && next <= width && column + 1 + next > width)) {
      begin_row();
    } else if (text[i] == kEsc) {
      const std::size_t end = std::min(text.find('m', i), text.size() - 1);
      const std::string_view code = text.substr(i, end + 1 - i);
      rows.back() += code;
      colour = code == kNoColour ? "" : code;
      i = end;
    } else {
      if (report::begins_character(text[i]) && column == width) begin_row();
      column += report::begins_character(text[i]) ? 1 : 0;
      rows.back() += text[i];
    }
  }
  if (column == 0) rows.pop_back();
  return rows;
}

}  // namespace warpwise::cli
