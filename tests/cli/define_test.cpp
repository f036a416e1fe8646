#include <regex>
#include <set>

#include "report/names.hpp"
#include "support/workplace.hpp"

namespace warpwise::test {
namespace {

class Define : public Workplace {
 protected:
  Result define(const std::string& term) {
    environment["WARPWISE_HOME"] = folder.path();
    folder.write("course/glossary/data-race.md",
                 "---\naliases: [race condition, DR]\n---\n\n# Data race\n\nTwo "
                 "[threads](/glossary/thread) use\n`a[i]` at once.\n\n## How it works\n");
    return warpwise({"define", term});
  }
};

TEST_F(Define, FindsATermByAnyOfItsNames) {
  for (const char* term : {"data-race", "Data Races", "race condition", "dr"}) {
    EXPECT_THAT(define(term).output,
                testing::StartsWith("Data race\n\nTwo threads use `a[i]` at once.\n\n"));
  }
}

TEST_F(Define, SuggestsSimilarTerms) {
  const Result result = define("race");
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.errors, HasSubstr("no 'race'; try data-race"));
  EXPECT_THAT(define("zebra").errors, HasSubstr("`warpwise learn` lists"));
}

TEST_F(Define, KnowsEveryKindOfPluralButPrefersTheExactName) {
  for (const std::string slug : {"hierarchy", "branch", "registers", "sas", "sass"}) {
    folder.write("course/glossary/" + slug + ".md", "# " + slug + "\n\nA thing.\n");
  }
  const std::map<std::string, std::string> slugs{{"Hierarchies", "hierarchy"},
                                                 {"branches", "branch"},
                                                 {"register", "registers"},
                                                 {"SASS", "sass"},
                                                 {"sas", "sas"}};
  for (const auto& [term, slug] : slugs) {
    EXPECT_THAT(define(term).output, testing::StartsWith(slug + '\n'));
  }
}

TEST_F(Define, SuggestsTheNearestSpellingFirst) {
  folder.write("course/glossary/warp.md", "# Warp\n\nA thing.\n");
  folder.write("course/glossary/a-wrapper.md", "# A wrapper\n\nA thing.\n");
  EXPECT_THAT(define("wrap").errors, HasSubstr("try warp, a-wrapper\n"));
  EXPECT_THAT(define("dta rase").errors, HasSubstr("try data-race\n"));
  for (const std::string& nonsense : {std::string("?"), std::string(100'000, 'z')}) {
    EXPECT_THAT(define(nonsense).errors, HasSubstr("`warpwise learn` lists"));
  }
}

TEST_F(Define, GoesOnWithTheBuiltEntryAndWrapsOnlyItsProse) {
  const std::string code = "    int   a;" + std::string(200, ' ') + "// far\n";
  std::string prose;
  for (int i = 0; i < 100; ++i) prose += "word ";
  folder.write("course/.vitepress/dist/glossary/data-race.txt", prose + "\n\n" + code);
  EXPECT_THAT(define("DR").output,
              AllOf(HasSubstr("at once.\n\nword word"), HasSubstr("word\nword"),
                    HasSubstr("\n\n" + code + "\nThe whole entry")));
}

TEST(Glossary, HasAnEntryOnEveryKindOfFindingWhichItsNameFinds) {
  for (const char* kind :
       {"out-of-bounds", "invalid-pointer", "host-access", "bad-copy", "misaligned",
        "use-after-free", "bad-free", "leak", "bad-launch", "api-error", "missing-sync", "race",
        "uninitialized", "barrier-divergence", "warp-mask", "assert", "deadlock", "timeout",
        "unsupported"}) {
    report::Finding finding{.kind = kind};
    report::link_to_glossary(finding);
    EXPECT_THAT(run_command(warpwise_command({"define", kind})).output,
                HasSubstr("is at " + finding.learn_more + " in"));
  }
}

TEST(Glossary, DefinesInPlainTextEveryTermThatItOrAFindingNames) {
  const std::regex route("\"/glossary/([a-z0-9-]+)");
  std::set<std::string> terms;
  for (const fs::path& file : fs::recursive_directory_iterator(source_path("src"))) {
    const std::string code = fs::is_directory(file) ? "" : read_file(file);
    for (std::sregex_iterator match(code.begin(), code.end(), route), end; match != end; ++match) {
      terms.insert(match->str(1));
    }
  }
  ASSERT_THAT(terms, testing::Contains("bank-conflict"));
  for (const fs::path& file : fs::directory_iterator(source_path("course/glossary"))) {
    if (file.extension() == ".md" && file.stem() != "index") terms.insert(file.stem());
  }
  for (const std::string& term : terms) {
    const Result result = run_command(warpwise_command({"define", term}));
    EXPECT_THAT(result.output, AllOf(HasSubstr("/glossary/" + term + ' '), Not(HasSubstr("@("))))
        << result;
  }
}

}  // namespace
}  // namespace warpwise::test
