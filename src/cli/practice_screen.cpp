#include "cli/practice_screen.hpp"

#include <algorithm>

#include "cli/practice_text.hpp"
#include "cli/screen.hpp"
#include "report/text.hpp"
#include "toolchain/files.hpp"
#include "toolchain/process.hpp"

namespace warpwise::cli {
namespace {

using report::Tone;
using Rows = std::vector<std::string>;

constexpr int kCtrlD = 4;
constexpr int kCtrlZ = 26;

// A title, a body that scrolls, and below it notices, progress and keys.
class PracticeScreen {
 public:
  explicit PracticeScreen(practice::Session& session) : session_(session) {}

  void run() {
    constexpr int kWaitMs = 50;
    for (bool changed = true; toolchain::interruption() == 0; changed = false) {
      const auto shown = std::pair(session_.is_grading(), session_.progress());
      if (const std::optional<int> key = keyboard_.next(changed ? 0 : kWaitMs)) {
        if (!press(*key)) return;
        changed = true;
      }
      changed |= take_news();
      changed |= shown != std::pair(session_.is_grading(), session_.progress());
      if (changed || size_ != Screen::size()) draw();
    }
  }

 private:
  enum class Part { kNone, kLastHint, kVerdict, kSolution, kChosen };

  bool take_news() {
    const bool has_verdict = session_.look_for_news();
    const auto& graded = session_.graded();
    // A starter's verdict must not push the task out of sight before it has been read.
    if (has_verdict && !chosen_ && (!graded || graded->follows_a_save)) wanted_ = Part::kVerdict;
    if (has_verdict && graded && graded->follows_a_save) notices_seen_ = true;
    const Rows notices = session_.take_notices();
    if (std::exchange(notices_seen_, false)) notices_.clear();
    notices_.insert(notices_.end(), notices.begin(), notices.end());
    return has_verdict || !notices.empty();
  }

  // False to quit.
  bool press(int key) {
    notices_seen_ = true;
    const auto page = static_cast<long>(std::max<std::size_t>(height_, 2) - 1);
    if (key == kEndOfInput || key == kCtrlD || key == 'q') return false;
    if (key == kCtrlZ) screen_.suspend();
    if (key == kUp || key == 'k') move(-1);
    if (key == kDown || key == 'j') move(1);
    if (key == kPageUp) move(-page);
    if (key == kPageDown || key == ' ') move(page);
    if (chosen_) {
      if (key == '\n') session_.open(*chosen_);
      if (key == '\n' || key == 'l' || key == kEscape) {
        chosen_.reset();
        top_ = 0;
      }
      return true;
    }
    obey(key, session_);
    if (key == 'l') chosen_ = session_.place();
    if (key == 'l' || key == 'n' || key == 'r') top_ = 0;
    if (key == 'h') wanted_ = Part::kLastHint;
    if (key == 's') wanted_ = Part::kSolution;
    return true;
  }

  void move(long rows) {
    const auto moved = [rows](std::size_t from) {
      return static_cast<std::size_t>(std::max(0L, static_cast<long>(from) + rows));
    };
    if (chosen_) chosen_ = std::min(moved(*chosen_), session_.exercises().size() - 1);
    if (!chosen_) top_ = moved(top_);
  }

  // Scrolls no more than it takes to show the wanted part, or else its beginning.
  void add(Rows& body, const std::string& text, Part part) {
    const std::size_t first = body.size();
    for (std::string& row : fold(text, size_.columns)) body.push_back(std::move(row));
    if (part != wanted_ || part == Part::kNone) return;
    top_ = std::min(first, std::max(top_, body.size() - std::min(body.size(), height_)));
  }

  Rows exercise_body(const report::Style& style) {
    Rows body;
    const auto add_part = [&](const std::string& text, Part part) {
      body.emplace_back();
      add(body, text, part);
    };
    add(body, task_text(session_, style), Part::kNone);
    for (std::size_t i = 0; i < session_.hints_shown(); ++i) {
      add_part(hint_text(session_.exercise(), i, style),
               i + 1 == session_.hints_shown() ? Part::kLastHint : Part::kNone);
    }
    add_part(outcome_text(session_, style), Part::kVerdict);
    if (session_.solution_shown()) {
      add_part(solution_text(session_.exercise(), style), Part::kSolution);
    }
    return body;
  }

  Rows list_body(report::Style style) {
    Rows body;
    wanted_ = Part::kChosen;
    style.width -= 2;
    const Rows rows = list_rows(session_.exercises(), session_.progress(), style);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      add(body, (i == chosen_ ? "> " : "  ") + rows[i], i == chosen_ ? Part::kChosen : Part::kNone);
    }
    return body;
  }

  std::pair<std::string, Tone> state() const {
    const auto& graded = session_.graded();
    if (session_.is_grading()) return {"Grading...", Tone::kYellow};
    if (!graded || !session_.obstacle().empty()) return {"Not graded", Tone::kRed};
    if (graded->verdict.passed()) return {"Solved", Tone::kGreen};
    return {"Not yet: " + report::printable(graded->verdict.reason), Tone::kRed};
  }

  // It is always in sight, which the verdict may not be.
  std::string status_row(const report::Style& style, bool more_above, bool more_below) const {
    constexpr std::size_t kWideEnough = 48;
    const bool wide = style.width >= kWideEnough;
    std::string more = "==";
    if (more_above) more = wide ? " more above ==" : " ^";
    if (more_below) more = wide ? " more below ==" : " v";
    const std::size_t room = style.width - more.size() - 2;
    const auto [text, tone] = state();
    const std::string words = chosen_ ? "" : (' ' + text + ' ').substr(0, room);
    return "==" + style.paint(tone, words) + std::string(room - words.size(), '=') + more;
  }

  void draw() {
    constexpr std::size_t kNarrowest = 16;
    constexpr std::size_t kWidest = 100;
    size_ = Screen::size();
    const report::Style style{.colour = toolchain::environment_variable("NO_COLOR").empty(),
                              .width = std::clamp(size_.columns, kNarrowest, kWidest)};
    Rows keys = chosen_ ? Rows{"Enter open", "l back", "q quit"} : exercise_keys();
    keys.emplace_back(chosen_ ? "arrows choose" : "arrows scroll");
    std::string below;
    for (const std::string& notice : notices_) below += sentence_text(notice, style);
    below +=
        progress_bar(session_.exercises(), session_.progress(), style) + keys_text(keys, style);
    const Rows footer = fold(below, size_.columns);

    height_ = std::max(size_.rows, footer.size() + 3) - footer.size() - 2;
    Rows body = chosen_ ? list_body(style) : exercise_body(style);
    wanted_ = Part::kNone;
    const std::size_t last_top = std::max(body.size(), height_) - height_;
    top_ = std::min(top_, last_top);
    body.resize(top_ + height_);

    const std::string title = chosen_ ? "Exercises" : title_of(session_);
    Rows rows{style.paint(Tone::kBold, report::shorten(title, style.width))};
    rows.insert(rows.end(), body.begin() + static_cast<long>(top_), body.end());
    rows.push_back(fold(status_row(style, top_ > 0, top_ < last_top), size_.columns).front());
    rows.insert(rows.end(), footer.begin(), footer.end());
    rows.resize(size_.rows);
    screen_.draw(rows);
  }

  practice::Session& session_;
  Screen screen_;
  Keyboard keyboard_;
  Screen::Size size_;
  std::size_t height_ = 1;             // of the body's window
  std::size_t top_ = 0;                // the body's first row in that window
  Part wanted_ = Part::kNone;          // what the next drawing scrolls to
  std::optional<std::size_t> chosen_;  // in the list, while that is shown
  Rows notices_;
  bool notices_seen_ = false;
};

}  // namespace

void practise_on_screen(practice::Session& session) { PracticeScreen(session).run(); }

}  // namespace warpwise::cli
