#include <csignal>

#include "support/workplace.hpp"

namespace warpwise::test {
namespace {

using Learn = Workplace;

TEST_F(Learn, SaysHowToGetWhatItLacks) {
  environment["WARPWISE_HOME"] = folder.path();
  const Result result = warpwise({"learn", "--no-browser"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.errors, HasSubstr("run `make learn`"));
}

#ifdef WARPWISE_HAS_SERVER
TEST_F(Learn, PrintsTheAddressAndOpensItInABrowser) {
  folder.write("course/.vitepress/dist/index.html", "");
  environment["WARPWISE_HOME"] = folder.path();
  environment["BROWSER"] = write_script("browser", "echo \"$1\" > opened; kill $PPID");
  toolchain::Command learn = command({"learn", "--port", "0"});
  learn.time_limit = toolchain::Seconds(60);
  const Result result = run_command(learn);
  const std::string address = read_file(folder.path() / "opened");
  EXPECT_THAT(address,
              testing::MatchesRegex("http://127.0.0.1:[1-9][0-9]*/\\?token=[0-9a-f]{32}\n"));
  EXPECT_THAT(result.output, HasSubstr(address));
  EXPECT_EQ(result.status, 128 + SIGTERM);
}
#endif

}  // namespace
}  // namespace warpwise::test
