// The whole terminal, for a command that is worked by single keys.
#pragma once

#include <termios.h>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace warpwise::cli {

// A key is its character, or one of these.
enum Key : int { kUp = 256, kDown, kPageUp, kPageDown, kEscape, kEndOfInput };

// Reads standard input, which need not be a terminal. Text that is pasted counts as no key.
class Keyboard {
 public:
  std::optional<int> next(int wait_ms);

 private:
  bool read_more(int wait_ms);
  std::string take_sequence();

  std::string unread_;
  bool pasting_ = false;
  bool ended_ = false;
};

// Gives the terminal back as it was found.
class Screen {
 public:
  struct Size {
    std::size_t rows = 24;
    std::size_t columns = 80;

    bool operator==(const Size&) const = default;
  };

  static bool is_available();
  static Size size();

  Screen();
  ~Screen();
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;

  void draw(const std::vector<std::string>& rows);

  // What Ctrl-Z does elsewhere. Here it arrives as a key, so that the terminal is given back first.
  void suspend();

 private:
  void take_over();
  void give_back() const;

  termios found_{};
  std::string shown_;
  Size shown_size_;
};

// Splits text, between words if it can, into rows of at most `width` characters. A colour carries
// over to the next row.
std::vector<std::string> fold(std::string_view text, std::size_t width);

}  // namespace warpwise::cli
