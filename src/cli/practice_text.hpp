// What `warpwise practice` says, on a whole screen or line by line. Every piece ends a line.
#pragma once

#include <string>
#include <vector>

#include "practice/session.hpp"
#include "report/style.hpp"

namespace warpwise::cli {

std::string sentence_text(const std::string& words, const report::Style& style,
                          report::Tone tone = report::Tone::kYellow);

std::string title_of(const practice::Session& session);  // plain, and with no newline
std::string task_text(const practice::Session& session, const report::Style& style);
std::string hint_text(const practice::Exercise& exercise, std::size_t index,
                      const report::Style& style);
std::string outcome_text(const practice::Session& session, report::Style style);
std::string solution_text(const practice::Exercise& exercise, const report::Style& style);

// One line each.
std::vector<std::string> list_rows(const std::vector<practice::Exercise>& exercises,
                                   const practice::Progress& progress, const report::Style& style);
std::string progress_bar(const std::vector<practice::Exercise>& exercises,
                         const practice::Progress& progress, const report::Style& style);

// Each choice is a key, a space and what it does.
std::string keys_text(const std::vector<std::string>& choices, const report::Style& style);
std::vector<std::string> exercise_keys();

// Does what a key means in both ways of showing a session. Other keys do nothing.
void obey(int key, practice::Session& session);

}  // namespace warpwise::cli
