#include "report/advice.hpp"

#include <gmock/gmock.h>

#include "report/samples.hpp"

namespace warpwise::report {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::string> notes_on(const Launch& launch) {
  std::vector<std::string> notes;
  const Kernel kernel = folded({launch}).at(0);
  for (const Finding& note : kernel.notes) {
    EXPECT_EQ(note.severity, Severity::kNote);
    notes.push_back(note.kind + ':' + std::to_string(note.locations.at(0).line));
  }
  return notes;
}

LineCounters arithmetic(int number, std::uint64_t instructions, std::uint64_t lanes,
                        std::uint64_t divergent_branches = 0) {
  return line_with(number, {{Counter::kWarpInstructions, instructions},
                            {Counter::kThreadInstructions, instructions * lanes},
                            {Counter::kDivergentBranches, divergent_branches}});
}

TEST(Advice, NamesStridedAccessesAndConflicts) {
  EXPECT_THAT(notes_on(launch_of({global_store(3, 4, 4), global_store(4, 8, 4), shared_load(5, 0),
                                  shared_load(6, 1)})),
              ElementsAre("uncoalesced:4", "bank-conflict:6"));
}

TEST(Advice, ToleratesMisalignmentAndBroadcasts) {
  EXPECT_THAT(notes_on(launch_of({global_store(3, 5, 4), global_store(4, 2, 1)})), IsEmpty());
}

TEST(Advice, IgnoresWasteThatIsTinyBesideTheRestOfTheKernel) {
  EXPECT_THAT(notes_on(launch_of({global_store(3, 1000, 1000), global_store(4, 32, 4)})),
              IsEmpty());
}

TEST(Advice, IgnoresLibraryCode) {
  LineCounters line = global_store(3, 32, 4);
  line.file = "/opt/cuda/include/cccl/cub/agent.cuh";
  EXPECT_THAT(notes_on(launch_of({line})), IsEmpty());
}

TEST(Advice, GivesOneNoteForADivergentBranch) {
  EXPECT_THAT(notes_on(launch_of(
                  {arithmetic(2, 300, 32, 100), arithmetic(3, 500, 16), arithmetic(5, 900, 16)})),
              ElementsAre("divergence:5"));
}

TEST(Advice, AcceptsARaggedLastWarp) {
  EXPECT_THAT(notes_on(launch_of({arithmetic(2, 10, 32, 1), arithmetic(3, 900, 5)}, 1, 32)),
              IsEmpty());
}

TEST(Advice, AcceptsOneThreadWritingABlocksResult) {
  EXPECT_THAT(notes_on(launch_of({arithmetic(2, 5000, 32, 25), arithmetic(3, 100, 1)})), IsEmpty());
}

TEST(Advice, IgnoresARareLookupInConstantMemory) {
  LineCounters line = arithmetic(2, 10'000, 32);
  line.symptoms[Symptom::kSplitConstantLoads] = 100;
  line.symptoms[Symptom::kSplitConstantTurns] = 599;
  EXPECT_THAT(notes_on(launch_of({line})), IsEmpty());
  line.symptoms[Symptom::kSplitConstantTurns] = 600;
  EXPECT_THAT(notes_on(launch_of({line})), ElementsAre("constant-lookup:2"));
}

TEST(Advice, TellsALocalArrayFromASpill) {
  Launch launch = launch_of({arithmetic(2, 5000, 32), arithmetic(3, 5000, 32)});
  launch.lines[0].symptoms[Symptom::kLocalLoads] = 100;
  launch.lines[1].symptoms[Symptom::kLocalLoads] = 900;
  launch.declared_local_bytes = 200;
  EXPECT_THAT(notes_on(launch), IsEmpty()) << "ptxas found registers for the array";
  launch.occupancy.local_bytes = 232;
  EXPECT_THAT(notes_on(launch), ElementsAre("local-array:3"));
  launch.lines[1].symptoms = {};
  launch.occupancy.local_bytes = 236;
  EXPECT_THAT(notes_on(launch), ElementsAre("register-spill:2"));
}

TEST(Advice, NamesSmallBlocksOnlyWhenThereAreMany) {
  EXPECT_THAT(notes_on(launch_of({arithmetic(2, 20, 4)}, 2, 4)), IsEmpty());
  EXPECT_THAT(notes_on(launch_of({arithmetic(2, 9000, 1)}, 1000, 1)),
              ElementsAre("small-blocks:2"));
}

}  // namespace
}  // namespace warpwise::report
