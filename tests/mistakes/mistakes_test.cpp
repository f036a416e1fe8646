// Each mistake must give one finding, on its marked lines, and none once it is built with -DFIXED.
//
// classic/ has a program for each mistake, with "// <- here" marks. A file in kinds/ has many
// cases, each announced as "// case NAME: SEVERITY KIND (words of the message or help)", or as
// "// case NAME: correct", and has "// <-" marks.
#include <gmock/gmock.h>

#include <regex>
#include <set>
#include <sstream>

#include "support/warpwise.hpp"

namespace warpwise::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;

struct Mistake {
  std::filesystem::path file;
  std::string name;
  std::string severity;
  std::string kind;
  std::string words;
};

std::ostream& operator<<(std::ostream& out, const Mistake& mistake) { return out << mistake.name; }

std::vector<std::smatch> matches_in(const std::string& text, const std::regex& pattern) {
  return {std::sregex_iterator(text.begin(), text.end(), pattern), std::sregex_iterator()};
}

std::vector<Mistake> classic_mistakes() {
  const std::filesystem::path folder = source_path("tests/mistakes/classic");
  const std::string table = read_file(folder / "expected.csv");
  std::vector<Mistake> mistakes;
  for (const std::smatch& row : matches_in(table, std::regex(R"(\n(\w+),([\w-]+))"))) {
    mistakes.push_back({folder / (row.str(1) + ".cu"), row[1], "error", row[2]});
  }
  return mistakes;
}

std::vector<Mistake> cases_in(const std::string& name) {
  const std::filesystem::path file = source_path("tests/mistakes/kinds/" + name + ".cu");
  const std::string text = read_file(file);
  std::vector<Mistake> mistakes;
  for (const std::smatch& line :
       matches_in(text, std::regex(R"(// case (\w+): (\w+)(?: ([\w-]+) \((.*)\))?)"))) {
    mistakes.push_back({file, line[1], line[2], line[3], line[4]});
  }
  return mistakes;
}

std::set<int> marked_lines(const Mistake& mistake) {
  std::istringstream text(read_file(mistake.file));
  std::set<int> lines;
  bool in_case = true;
  int number = 1;
  for (std::string line; std::getline(text, line); ++number) {
    if (line.starts_with("// case ")) in_case = line.starts_with("// case " + mistake.name + ":");
    if (in_case && line.find("// <-") != line.npos) lines.insert(number);
  }
  return lines;
}

// A program that dies early also leaks, which is not its mistake.
std::vector<nlohmann::json> complaints_of(const Result& result) {
  std::vector<nlohmann::json> complaints;
  for (const nlohmann::json& finding : result.report["findings"]) {
    if (finding["severity"] != "note" && finding["kind"] != "leak") complaints.push_back(finding);
  }
  return complaints;
}

void expect_finding(const Mistake& mistake, const std::vector<std::string>& options) {
  const Result result = run_cuda(mistake.file, options, {mistake.name});
  const std::vector<nlohmann::json> complaints = complaints_of(result);
  ASSERT_EQ(complaints.size(), 1) << result;
  const nlohmann::json& finding = complaints.front();
  EXPECT_EQ(finding["severity"], mistake.severity) << result;
  EXPECT_EQ(finding["kind"], mistake.kind) << result;
  EXPECT_THAT(finding.value("message", "") + finding.value("help", ""), HasSubstr(mistake.words));
  // It silences a race, and so is offered only where the race is known to be harmless.
  EXPECT_EQ(finding.value("help", "").find("atomic_ref") != std::string::npos,
            mistake.words == "cuda::atomic_ref")
      << result;
  EXPECT_EQ(result.status != 0, mistake.severity == "error") << result;
  std::set<int> lines;
  for (const nlohmann::json& location : finding["locations"]) {
    const std::string file = location.value("file", "");
    EXPECT_THAT(file, HasSubstr("tests/mistakes/")) << result;
    if (file.ends_with(".cu")) lines.insert(location.value("line", 0));
  }
  const std::set<int> marked = marked_lines(mistake);
  EXPECT_FALSE(marked.empty());
  EXPECT_THAT(lines, IsSupersetOf(marked)) << result;
}

void expect_no_finding(const Mistake& mistake, const std::vector<std::string>& options) {
  const Result result = run_cuda(mistake.file, options, {mistake.name});
  EXPECT_EQ(result.status, 0) << result;
  EXPECT_THAT(complaints_of(result), IsEmpty()) << result;
}

class Mistakes : public testing::TestWithParam<Mistake> {};

TEST_P(Mistakes, IsFoundInAnyOrderUntilItIsFixed) {
  // The cases of one file take turns, so that only the first compiles it.
  const auto turn = take_turn(GetParam().file);
  for (const char* seed : {"--seed=0", "--seed=5"}) {
    if (GetParam().severity != "correct") expect_finding(GetParam(), {seed});
    expect_no_finding(GetParam(), {seed, "-DFIXED"});
  }
}

TEST(Mistakes, UnderDebugTheLineIsTheCallIntoTheLibrary) {
  for (const Mistake& mistake : cases_in("races")) {
    if (mistake.name == "zeroed_without_barrier") expect_finding(mistake, {"--debug"});
    if (mistake.severity == "correct") expect_no_finding(mistake, {"--debug"});
  }
  for (const Mistake& mistake : cases_in("flags")) {
    if (mistake.name == "atomic_on_one_side_only") expect_finding(mistake, {"--debug"});
  }
}

// These take long to compile, so each correct form is a case of its own, and all are one test.
TEST(Mistakes, LibrariesAreBlamedOnlyOnTheCallersLine) {
  for (const Mistake& mistake : cases_in("libraries"))
    (mistake.severity == "correct" ? expect_no_finding : expect_finding)(mistake, {});
}

const auto kNamed = testing::PrintToStringParamName();
INSTANTIATE_TEST_SUITE_P(Classic, Mistakes, testing::ValuesIn(classic_mistakes()), kNamed);
INSTANTIATE_TEST_SUITE_P(Races, Mistakes, testing::ValuesIn(cases_in("races")), kNamed);
INSTANTIATE_TEST_SUITE_P(Flags, Mistakes, testing::ValuesIn(cases_in("flags")), kNamed);
INSTANTIATE_TEST_SUITE_P(Undefined, Mistakes, testing::ValuesIn(cases_in("undefined")), kNamed);
INSTANTIATE_TEST_SUITE_P(Warps, Mistakes, testing::ValuesIn(cases_in("warps")), kNamed);
INSTANTIATE_TEST_SUITE_P(Bounds, Mistakes, testing::ValuesIn(cases_in("bounds")), kNamed);

}  // namespace
}  // namespace warpwise::test
