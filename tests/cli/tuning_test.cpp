// What the report tells someone who is tuning a kernel that is already right.
#include <map>

#include "support/workplace.hpp"

namespace warpwise::test {
namespace {

using testing::Pair;
using testing::UnorderedElementsAre;

constexpr const char* kTuning = "tests/cli/programs/tuning.cu";

TEST(Tuning, NamesEachSlowHabitAndNoneOfTheCures) {
  const Result result = run_cuda(kTuning, {}, {});
  ASSERT_EQ(result.status, 0) << result;
  std::map<std::string, nlohmann::json> notes;
  std::map<std::string, std::string> kinds;
  for (const nlohmann::json& note : result.report.at("findings")) {
    const std::string kernel = note.at("kernel");
    notes[kernel] = note;
    const std::string kind = note.at("kind");
    EXPECT_EQ(kinds.emplace(kernel, kind).first->second, kind) << kernel;
  }
  ASSERT_THAT(
      kinds,
      UnorderedElementsAre(
          Pair("table_by_lane", "constant-lookup"), Pair("argument_by_lane", "constant-lookup"),
          Pair("rotated_window", "local-array"), Pair("hold_much<8>", "register-spill"),
          Pair("use_tile<22, false>", "bank-conflict"),
          Pair("use_tile<23, false>", "bank-conflict"), Pair("use_tile<32, true>", "bank-conflict"),
          Pair("strided<4>", "uncoalesced"), Pair("strided<8>", "uncoalesced")));

  const auto text = [&](const char* kernel, const char* field) {
    return notes[kernel].at(field).get<std::string>();
  };
  const auto line = [&](const char* kernel) { return notes[kernel]["locations"][0]["line"]; };
  EXPECT_EQ(line("table_by_lane"), line_of(kTuning, "lookup in a table"));
  EXPECT_EQ(line("argument_by_lane"), line_of(kTuning, "lookup in an argument"));
  EXPECT_EQ(line("rotated_window"), line_of(kTuning, "// rotated"));
  EXPECT_THAT(text("table_by_lane", "message"), HasSubstr("for 8 addresses"));
  EXPECT_THAT(text("rotated_window", "message"), HasSubstr("keeps 32 bytes"));
  EXPECT_THAT(text("hold_much<8>", "message"), HasSubstr("with 32 registers"));
  EXPECT_THAT(text("use_tile<22, false>", "help"), HasSubstr("48 for 16"));
  EXPECT_THAT(text("use_tile<32, true>", "help"), HasSubstr("by one element"));
  EXPECT_THAT(text("strided<4>", "help"), HasSubstr("float4"));
  EXPECT_THAT(text("strided<8>", "help"), Not(HasSubstr("float4")));
  EXPECT_THAT(result.errors, AllOf(HasSubstr("48 for 16"), HasSubstr("of a 2-D array"),
                                   HasSubstr("the CPU's clock times the simulator"),
                                   Not(HasSubstr("unoptimised"))));
}

TEST(Tuning, DoesNotBlameTheSourceForWhatDebuggingCosts) {
  const Result result = run_cuda(kTuning, {"--debug"}, {});
  ASSERT_EQ(result.status, 0) << result;
  EXPECT_THAT(result.errors, HasSubstr("Tune without --debug"));
  EXPECT_THAT(result.findings("local-array"), IsEmpty());
  EXPECT_THAT(result.findings("register-spill"), IsEmpty());
}

}  // namespace
}  // namespace warpwise::test
