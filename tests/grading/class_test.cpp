// A folder of submissions, and the files that a teacher gets.
#include <sys/stat.h>

#include "grading/grade.hpp"
#include "practice/submissions.hpp"

namespace warpwise::test {
namespace {

TEST(Class, EverySubmissionGetsItsOwnVerdict) {
  const TemporaryFolder folder;
  const std::string right = read_file(source_path("exercises/daily-change/solution.cu"));
  folder.write("class/=a, \"b\" <é>.cu", "\nint broken = ;\n");
  folder.write("class/blames-nvcc.cu", "#error gcc versions later than 3 are not supported\n");
  folder.write("class/empty/notes.txt", "");
  folder.write("class/kernel.cu", "__global__ void solve(const float*, float*, int) {}\n");
  mkfifo((folder.path() / "class/pipe.cu").c_str(), 0600);
  folder.write("class/right/prefix-daily-change.cu", "");
  folder.write("class/right/week 1/04-daily-change.cu", right);
  folder.write("class/several/a.cu", "");
  folder.write("class/several/b.cu", "");
  folder.write("class/types.cu", "int main() {}\nvoid solve(const double*, float*, int) {}\n");
  folder.write("class/.git/hidden.cu", "");
  const fs::path csv = folder.path() / "marks.csv";
  const fs::path xml = folder.path() / "marks.xml";

  const Result result =
      grade({"daily-change", folder.path() / "class", "--csv", csv, "--junit", xml});
  ASSERT_EQ(result.status, 1) << result;
  EXPECT_THAT(result.errors, HasSubstr("1 of 8 submissions"));
  std::vector<std::string> summaries;
  for (const auto& verdict : result.report) summaries.push_back(verdict.at("summary"));
  EXPECT_THAT(summaries,
              testing::ElementsAre(
                  HasSubstr("<é>.cu(2): error"), HasSubstr("compile-error"),
                  HasSubstr("holds no .cu file"), HasSubstr("signature: solve is a kernel"),
                  HasSubstr("is not a .cu file"), "passed", HasSubstr("several .cu files"),
                  HasSubstr("cannot call solve(const double*, float*, int)")));
  EXPECT_THAT(read_file(csv), HasSubstr("\n\"'=a, \"\"b\"\" <é>.cu\","));
  EXPECT_THAT(read_file(xml), HasSubstr(R"(tests="8" failures="7" errors="0")"));
  EXPECT_THAT(read_file(xml),
              HasSubstr("define void solve(const float* price, float* change, int n)"));
}

TEST(Class, TextStaysText) {
  const std::string text = " @x\n\x01\xFF\xEF\xBF\xBF]]><&\"";
  const std::vector<practice::Graded> results{{"fine.cu", {.exercise = "sum", .file = "fine.cu"}},
                                              {text,
                                               {.exercise = "sum",
                                                .file = "-f",
                                                .reason = practice::kNotGraded,
                                                .findings = {{.message = "<"}}},
                                               "a\x1b\n&"}};
  EXPECT_EQ(
      practice::results_csv(results),
      "submission,file,exercise,passed,reason,case,summary\n"
      "fine.cu,fine.cu,sum,1,,,passed\n"
      "\"' @x\uFFFD\uFFFD\uFFFD\xEF\xBF\xBF]]><&\"\"\",'-f,sum,0,not-graded,,not-graded: <\n");
  EXPECT_EQ(practice::results_junit("sum", results), R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="2" failures="0" errors="1">
  <testsuite name="sum" tests="2" failures="0" errors="1" skipped="0">
    <testcase classname="sum" name="fine.cu" file="fine.cu"/>
    <testcase classname="sum" name=" @x����]]&gt;&lt;&amp;&quot;" file="-f">
      <error type="not-graded" message="not-graded: &lt;">a�
&amp;
</error>
    </testcase>
  </testsuite>
</testsuites>
)");
}

}  // namespace
}  // namespace warpwise::test
