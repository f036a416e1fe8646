#include <algorithm>
#include <cstdio>
#include <memory>
#include <thread>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/practice_screen.hpp"
#include "cli/practice_text.hpp"
#include "cli/screen.hpp"
#include "report/text.hpp"
#include "toolchain/error.hpp"
#include "toolchain/process.hpp"

namespace warpwise::cli {
namespace {

struct PracticeOptions {
  std::string exercise;
  std::string folder;
  bool list = false;
};

void say(const std::string& text) {
  fmt::print("{}", text);
  std::fflush(stdout);
}

void tell(const std::vector<std::string>& notices) {
  for (const std::string& notice : notices) print_message(report::printable(notice) + '\n');
}

void say_list(const std::vector<practice::Exercise>& exercises,
              const practice::Progress& progress) {
  const report::Style plain{.width = terminal_style().width};
  for (const std::string& row : list_rows(exercises, progress, plain)) say(row);
  say(progress_bar(exercises, progress, plain));
}

// For a pipe, a script or a screen reader. A key waits until the verdict before it is out.
void practise_by_lines(practice::Session& session) {
  constexpr int kWaitMs = 50;
  const report::Style plain{.width = terminal_style().width};
  const auto say_task = [&] { say(title_of(session) + '\n' + task_text(session, plain) + '\n'); };
  say_task();
  for (Keyboard keyboard; toolchain::interruption() == 0;) {
    if (session.look_for_news()) {
      say(outcome_text(session, plain) + '\n' +
          progress_bar(session.exercises(), session.progress(), plain) +
          keys_text(exercise_keys(), plain) + '\n');
    }
    tell(session.take_notices());
    if (session.is_grading()) {
      std::this_thread::sleep_for(std::chrono::milliseconds(kWaitMs));
      continue;
    }
    const int key = keyboard.next(kWaitMs).value_or(0);
    if (key == 'q' || key == kEndOfInput) return;
    obey(key, session);
    if (key == 'n') say_task();
    if (key == 'l') say_list(session.exercises(), session.progress());
    if (key == 'h' && session.hints_shown() > 0) {
      say(hint_text(session.exercise(), session.hints_shown() - 1, plain) + '\n');
    }
    if (key == 's' && session.solution_shown())
      say(solution_text(session.exercise(), plain) + '\n');
  }
}

std::size_t place_of(const std::string& wanted, const std::vector<practice::Exercise>& exercises) {
  for (std::size_t i = 0; i < exercises.size(); ++i) {
    const std::string& name = exercises[i].name;
    if (wanted == name || wanted == name + ".cu" || wanted == std::to_string(i + 1)) return i;
  }
  throw toolchain::Error("there is no exercise '{}'; `warpwise practice --list` names them",
                         wanted);
}

// A file that cannot be copied is reported when its exercise is opened, unless none is there.
void hand_out_all(const std::vector<practice::Exercise>& exercises,
                  const practice::Folder& folder) {
  for (const practice::Exercise& exercise : exercises) {
    try {
      folder.hand_out(exercise.name, toolchain::read_file(exercise.starter()));
    } catch (const std::exception& error) {
      const auto is_there = [&](const practice::Exercise& each) {
        std::error_code ignored;
        return std::filesystem::exists(folder.file_of(each.name), ignored);
      };
      if (std::any_of(exercises.begin(), exercises.end(), is_there)) continue;
      throw toolchain::Error("{}; name another folder with --folder", error.what());
    }
  }
}

void practise(const PracticeOptions& options) {
  const std::vector<practice::Exercise> exercises = practice::catalog();
  if (exercises.empty()) throw toolchain::Error("this installation has no exercises");
  practice::Folder folder(practice::learners_folder(options.folder));
  if (folder.root().empty()) {
    throw toolchain::Error("HOME is not set; name a folder for the exercises with --folder");
  }
  const practice::Progress progress = folder.progress();
  if (folder.is_of_newer_version()) {
    throw toolchain::Error("{}; upgrade, or name another folder with --folder", folder.trouble());
  }
  if (options.list) {
    tell(folder.take_notices());
    if (!folder.trouble().empty()) throw toolchain::Error("{}", folder.trouble());
    return say_list(exercises, progress);
  }
  const std::size_t place = options.exercise.empty() ? place_to_resume(exercises, progress)
                                                     : place_of(options.exercise, exercises);
  hand_out_all(exercises, folder);
  toolchain::relay_interruptions();
  practice::Session session(exercises, folder, place);
  if (Screen::is_available()) {
    practise_on_screen(session);
    say(progress_bar(exercises, session.progress(), {.width = terminal_style().width}));
    say(report::printable("Your files are in " + folder.root().string()) + '\n');
  } else {
    practise_by_lines(session);
  }
  folder.progress();
  if (!folder.trouble().empty()) {
    throw toolchain::Error("your progress was not saved: {}", folder.trouble());
  }
}

}  // namespace

void add_practice(CLI::App& app) {
  const auto options = std::make_shared<PracticeOptions>();
  CLI::App& command = *app.add_subcommand("practice", "Work through the exercises");
  command.footer(
      "It copies the starters into your folder, and grades a file whenever you save it.\n\n"
      "Example:\n  warpwise practice");
  command.add_option("EXERCISE", options->exercise, "A name or a number; else where you left off")
      ->option_text(" ");
  command.add_option("--folder", options->folder, "Your folder (~/warpwise-practice)")
      ->option_text("FOLDER");
  command.add_flag("--list", options->list, "Only list the exercises, and which are solved");
  command.callback([=] { practise(*options); });
}

}  // namespace warpwise::cli
