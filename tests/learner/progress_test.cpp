// The text of progress.json. What is written here must be read by every later version.
#include "practice/progress.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

namespace warpwise::practice {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr std::string_view kVersionOne = R"({
  "version": 1,
  "current": "blur",
  "exercises": {
    "add": {
      "solved": true
    },
    "blur": {
      "hints": 2
    }
  }
}
)";

Progress sample_progress() { return {"blur", {{"add", {.solved = true}}, {"blur", {.hints = 2}}}}; }

TEST(ProgressText, IsWrittenAndReadAsVersionOne) {
  EXPECT_EQ(add_to_progress(kNoProgress, sample_progress()), kVersionOne);
  EXPECT_EQ(parse_progress(kVersionOne), sample_progress());
}

TEST(ProgressText, IsReadAfterAnEditorOnWindowsHasSavedIt) {
  std::string text = "\xEF\xBB\xBF";
  for (const char c : kVersionOne) text += c == '\n' ? "\r\n" : std::string(1, c);
  EXPECT_EQ(parse_progress(text), sample_progress());
}

TEST(ProgressText, KeepsWhatItDoesNotUnderstand) {
  json file = json::parse(R"({"version": 1, "badges": [1, {"a": null}], "exercises":
    {"add": {"best": 1.5}, "not-yet-written": {"solved": true, "note": "naïve"}}})");
  const std::string text = add_to_progress(file.dump(), {.exercises = {{"add", {.solved = true}}}});
  file["exercises"]["add"]["solved"] = true;
  EXPECT_EQ(json::parse(text), file);
}

TEST(ProgressText, NeverGoesBackwards) {
  const Progress older{.exercises = {{"add", {.solved = false}}, {"blur", {.hints = 1}}}};
  EXPECT_EQ(add_to_progress(kVersionOne, older), kVersionOne);
}

TEST(ProgressText, NamesItsDamage) {
  const std::pair<std::string, const char*> cases[] = {
      {"", "empty"},
      {std::string(64, '\0'), "not JSON"},
      {std::string(kVersionOne.substr(0, 40)), "not JSON"},
      {std::string(kVersionOne) + '\0' + "more", "not JSON"},
      {R"({"version": 1, "exercises": {"add": {"solved": true}}, "exercises": {}})", "twice"},
      {R"({"version": 1e999})", "not JSON"},
      {std::string(100'000, '['), "nested"},
      {"[]", "version"},
      {"{}", "version"},
      {R"({"version": "1"})", "version"},
      {R"({"version": 0})", "version"},
      {R"({"version": 1, "current": 3})", "current"},
      {R"({"version": 1, "exercises": []})", "exercises"},
      {R"({"version": 1, "exercises": {"add": true}})", "add"},
      {R"({"version": 1, "exercises": {"add": {"solved": "no"}}})", "solved"},
      {R"({"version": 1, "exercises": {"add": {"hints": -1}}})", "hints"},
  };
  for (const auto& each : cases) {
    EXPECT_THAT([&] { parse_progress(each.first); },
                ThrowsMessage<DamagedProgress>(HasSubstr(each.second)))
        << each.first.substr(0, 80);
  }
}

TEST(ProgressText, OfANewerVersionIsNotTakenForDamaged) {
  EXPECT_THAT([] { parse_progress(R"({"version": 2, "exercises": [1]})"); },
              ThrowsMessage<NewerProgress>(HasSubstr("version 2")));
}

}  // namespace
}  // namespace warpwise::practice
