// Whatever happens around the learner's folder, neither work nor progress is lost.
#include "practice/folder.hpp"

#include <gmock/gmock.h>
#include <sys/ptrace.h>

#include <set>

#include "learner/hardship.hpp"
#include "practice/durable_file.hpp"
#include "toolchain/files.hpp"

namespace warpwise::practice {
namespace {

namespace fs = std::filesystem;
using test::FullDisk;
using test::in_another_process;
using test::status_of;
using testing::AllOf;
using testing::AnyOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using toolchain::read_file;

Progress solved(const std::string& name) { return {.exercises = {{name, {.solved = true}}}}; }

class LearnersFolder : public testing::Test {
 protected:
  std::string text_of(const char* file) const { return read_file(disk.path() / file); }
  Progress progress_on_disk() const { return parse_progress(text_of("progress.json")); }

  toolchain::TemporaryFolder disk;
  Folder folder{disk.path()};
};

TEST_F(LearnersFolder, IsNotMadeByReading) {
  EXPECT_EQ(Folder(disk.path() / "new").progress(), Progress{});
  EXPECT_TRUE(fs::is_empty(disk.path()));
}

TEST_F(LearnersFolder, AnUpgradeRenewsOnlyWhatIsUntouched) {
  for (const char* name : {"untouched", "edited", "emptied"}) folder.hand_out(name, "old");
  disk.write("edited.cu", "mine");
  disk.write("emptied.cu", "");
  disk.write("namesake.cu", "mine too");
  for (const char* name : {"untouched", "edited", "emptied", "namesake", "added"}) {
    folder.hand_out(name, "new");
  }
  EXPECT_EQ(text_of("untouched.cu"), "new");
  EXPECT_EQ(text_of("added.cu"), "new");
  EXPECT_EQ(text_of("edited.cu"), "mine");
  EXPECT_EQ(text_of("emptied.cu"), "");
  EXPECT_EQ(text_of("namesake.cu"), "mine too");
  EXPECT_FALSE(folder.is_from_earlier_starter("untouched", "new"));
  EXPECT_TRUE(folder.is_from_earlier_starter("edited", "new"));
  folder.reset("edited", "new");
  EXPECT_FALSE(folder.is_from_earlier_starter("edited", "new"));
}

TEST_F(LearnersFolder, EachResetKeepsItsOwnCopy) {
  disk.write("add.cu", "first try");
  EXPECT_EQ(folder.reset("add", "starter"), disk.path() / "kept/add.1.cu");
  EXPECT_EQ(folder.reset("add", "starter"), std::nullopt);
  disk.write("add.cu", "second try");
  EXPECT_EQ(folder.reset("add", "starter"), disk.path() / "kept/add.2.cu");
  EXPECT_EQ(text_of("kept/add.1.cu"), "first try");
  EXPECT_EQ(text_of("kept/add.2.cu"), "second try");
  EXPECT_EQ(text_of("add.cu"), "starter");
}

TEST_F(LearnersFolder, ASaveYieldsToAnEditThatItHasNotSeen) {
  disk.write("add.cu", "from the editor");
  EXPECT_FALSE(folder.save("add", "from the page", "starter"));
  EXPECT_EQ(text_of("add.cu"), "from the editor");
  EXPECT_TRUE(folder.save("add", "from the page", "from the editor"));
  EXPECT_EQ(text_of("add.cu"), "from the page");
}

TEST_F(LearnersFolder, ASaveKeepsALinkAndPermissions) {
  const fs::path real = disk.write("in-git/add.cu", "old");
  fs::permissions(real, fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink(real, folder.file_of("add"));
  EXPECT_TRUE(folder.save("add", "new", "old"));
  EXPECT_EQ(read_file(real), "new");
  EXPECT_EQ(fs::status(real).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(LearnersFolder, AFullDiskChangesNoFile) {
  const std::string work(500, 'w');
  disk.write("add.cu", work);
  const FullDisk full(100);
  EXPECT_THROW(folder.reset("add", "starter"), toolchain::Error);
  EXPECT_THROW(folder.save("add", work + "more", work), toolchain::Error);
  EXPECT_THROW(folder.hand_out("blur", work), toolchain::Error);
  EXPECT_EQ(text_of("add.cu"), work);
  EXPECT_FALSE(fs::exists(folder.file_of("blur")));
  EXPECT_TRUE(fs::is_empty(disk.path() / "kept"));
}

TEST_F(LearnersFolder, ProgressMadeOnAFullDiskIsWrittenOnceThereIsRoom) {
  folder.record(solved("add"));
  const Progress before = progress_on_disk();
  {
    const FullDisk full(20);
    folder.record(solved("blur"));
    EXPECT_TRUE(folder.progress().of("blur").solved);
    EXPECT_THAT(folder.trouble(), AllOf(HasSubstr("cannot write"), HasSubstr("progress.json")));
    EXPECT_EQ(progress_on_disk(), before);
  }
  folder.progress();
  EXPECT_THAT(folder.trouble(), IsEmpty());
  EXPECT_TRUE(progress_on_disk().of("add").solved && progress_on_disk().of("blur").solved);
}

TEST_F(LearnersFolder, CopiesThatRunAtOnceLoseNothing) {
  constexpr int kCopies = 4;
  constexpr int kEach = 15;
  std::array<pid_t, kCopies> copies{};
  for (int copy = 0; copy < kCopies; ++copy) {
    copies[copy] = in_another_process([&] {
      for (int i = 0; i < kEach; ++i) {
        const std::string name = std::to_string(copy * kEach + i);
        folder.record(solved(name));
        folder.keep_copy("add", name);
      }
    });
  }
  for (const pid_t copy : copies) EXPECT_EQ(status_of(copy), 0);
  EXPECT_EQ(progress_on_disk().exercises.size(), kCopies * kEach);
  std::set<std::string> kept;
  for (const fs::path& file : fs::directory_iterator(disk.path() / "kept")) {
    kept.insert(read_file(file));
  }
  EXPECT_EQ(kept.size(), kCopies * kEach);
}

TEST_F(LearnersFolder, ADamagedFileIsKeptAsideAndTheSpareTakesItsPlace) {
  folder.record(solved("add"));
  disk.write("progress.json", "{\"vers");
  Folder later(disk.path());
  EXPECT_TRUE(later.progress().of("add").solved);
  EXPECT_EQ(text_of("kept/progress.1.json"), "{\"vers");
  EXPECT_THAT(later.take_notices(),
              ElementsAre(AllOf(HasSubstr("is damaged: it is not JSON"),
                                HasSubstr("kept/progress.1.json"), HasSubstr("restored"))));
  later.progress();
  EXPECT_THAT(later.take_notices(), IsEmpty());
}

TEST_F(LearnersFolder, ADamagedFileStaysUntilThereIsRoomForItsCopy) {
  disk.write("progress.json", "nonsense");
  {
    const FullDisk full(0);
    folder.record(solved("add"));
  }
  EXPECT_THAT(folder.trouble(), HasSubstr("is damaged"));
  EXPECT_EQ(text_of("progress.json"), "nonsense");
  folder.progress();
  EXPECT_EQ(text_of("kept/progress.1.json"), "nonsense");
  EXPECT_EQ(progress_on_disk(), solved("add"));
}

TEST_F(LearnersFolder, ANewerVersionsFileIsLeftAsItIs) {
  disk.write("progress.json", R"({"version": 2})");
  folder.record(solved("add"));
  EXPECT_TRUE(folder.is_of_newer_version());
  EXPECT_THAT(folder.trouble(), HasSubstr("newer Warpwise"));
  EXPECT_EQ(text_of("progress.json"), R"({"version": 2})");
}

// Kills the work just before or after its nth system call. False if it finished first.
bool killed_at(int nth, const std::function<void()>& work) {
  const pid_t child = in_another_process([&] {
    ptrace(PTRACE_TRACEME, 0, nullptr, nullptr);
    std::raise(SIGSTOP);
    work();
  });
  int status = status_of(child);
  for (int stops = 0; stops < nth && WIFSTOPPED(status); ++stops) {
    ptrace(PTRACE_SYSCALL, child, nullptr, nullptr);
    status = status_of(child);
  }
  if (!WIFSTOPPED(status)) return false;
  kill(child, SIGKILL);
  status_of(child);
  return true;
}

// The disk changes only in system calls, so a kill before each is a kill at any moment.
TEST(AKill, AtAnyMomentLosesNothing) {
  const auto work = [](Folder& folder) {
    folder.record(solved("blur"));  // which first repairs the file
    folder.reset("add", "new");
    folder.hand_out("blur", "new");
  };
  const toolchain::TemporaryFolder before;
  for (const char* name : {"add", "blur"}) Folder(before.path()).hand_out(name, "old");
  Folder(before.path()).record(solved("add"));
  before.write("add.cu", "mine");
  before.write("progress.json", "damaged");

  int kills = 0;
  for (bool killed = true; killed; ++kills) {
    SCOPED_TRACE(kills);
    const toolchain::TemporaryFolder disk;
    fs::copy(before.path(), disk.path(), fs::copy_options::recursive);
    const auto text_of = [&](const char* file) { return read_if_present(disk.path() / file); };
    Folder folder(disk.path());
    killed = killed_at(2 * kills, [&] { work(folder); });

    ASSERT_TRUE(text_of("add.cu") == "mine" || text_of("kept/add.1.cu") == "mine");
    ASSERT_THAT(text_of("add.cu"), AnyOf("mine", "new"));
    ASSERT_THAT(text_of("blur.cu"), AnyOf("old", "new"));
    ASSERT_TRUE(folder.progress().of("add").solved);
    ASSERT_EQ(text_of("kept/progress.1.json"), "damaged");
    ASSERT_FALSE(text_of("kept/progress.2.json"));

    work(folder);
    ASSERT_TRUE(folder.progress().of("blur").solved) << folder.trouble();
    ASSERT_EQ(text_of("blur.cu"), "new");
    ASSERT_FALSE(folder.is_from_earlier_starter("blur", "new"));
  }
  EXPECT_GT(kills, 50);
}

}  // namespace
}  // namespace warpwise::practice
