// Each way of installing must give a whole product that needs nothing of the checkout.
#include <httplib.h>

#include <regex>

#include "support/workplace.hpp"
#include "toolchain/nvcc.hpp"

namespace warpwise::test {
namespace {

using Words = std::vector<std::string>;
using Snapshot = std::map<fs::path, fs::file_time_type>;

std::string succeed(const Words& arguments) {
  const toolchain::Captured run = toolchain::capture({.arguments = arguments});
  EXPECT_EQ(run.status(), 0) << arguments.front() << '\n' << run.output << run.errors;
  return run.output;
}

// Root may write anywhere, so times show what permissions would not.
Snapshot snapshot_of(const fs::path& prefix) {
  Snapshot all;
  for (const fs::path& item : fs::recursive_directory_iterator(prefix)) {
    all[item] = fs::last_write_time(item);
  }
  return all;
}

class Installing : public Workplace {
 protected:
  Installing() {
    environment["WARPWISE_HOME"] = "";
    environment["HOME"] = folder.path();
  }
  ~Installing() override { succeed({"chmod", "-R", "u+w", folder.path()}); }

  // Installing and packing both write lists into the build folder.
  static void in_turn(const Words& arguments) {
    const auto turn = take_turn(BUILD_FOLDER "/CMakeCache.txt");
    succeed(arguments);
  }

  fs::path pack(const std::string& generator, const std::string& extension) const {
    const fs::path packages = folder.path() / "packages";
    in_turn({CPACK_PROGRAM, "--config", fs::path(BUILD_FOLDER) / "CPackConfig.cmake", "-G",
             generator, "-B", packages});
    for (const fs::path& file : fs::directory_iterator(packages)) {
      if (file.extension() == extension) return file;
    }
    return {};
  }

  toolchain::Command installed(const Words& arguments) const {
    toolchain::Command result = command(arguments);
    result.arguments.front() = prefix / "bin/warpwise";
    return result;
  }

  void expect_whole_product_in(const fs::path& first_place) {
    fs::rename(first_place, prefix);
    succeed({"chmod", "-R", "a-w", prefix});
    const Snapshot before = snapshot_of(prefix);
    for (const auto& [item, time] : before) expect_harmless(item);
    expect_commands_to_work();
    expect_course_to_be_served();
    EXPECT_EQ(snapshot_of(prefix), before);
  }

  // The consumer prints a sum that the top rungs have worked out.
  void expect_consumer_to_work(const std::string& setting) const {
    const fs::path build = folder.path() / "consumer";
    succeed({CMAKE_PROGRAM, "-S", source_path("tests/install/consumer"), "-B", build, setting,
             "-DCMAKE_CUDA_COMPILER=" + toolchain::find_nvcc().string(),
             "-DCMAKE_CUDA_ARCHITECTURES=75", "-DCMAKE_CUDA_FLAGS=-Werror=all-warnings"});
    succeed({CMAKE_PROGRAM, "--build", build});
    const Result result = warpwise({"exec", build / "program"});
    EXPECT_EQ(result.status, 0) << result;
    EXPECT_EQ(result.output, "20200\n");
  }

  const fs::path prefix = folder.path() / "Zoë's tools";

 private:
  void expect_harmless(const fs::path& item) const {
    if (item.filename().string().starts_with("libcudart.so")) {
      EXPECT_EQ(item.parent_path(), prefix / "lib/warpwise");
    }
    const std::string place = item.lexically_relative(prefix);
    EXPECT_THAT(place, Not(HasSubstr("ld.so")));
    if (fs::is_regular_file(item) && (place.starts_with("bin") || place.starts_with("lib"))) {
      for (const char* part : {"src/", "build/", "course/", ".tools/"}) {
        EXPECT_EQ(read_file(item).find(source_path(part).string()), std::string::npos) << place;
      }
    }
  }

  void expect_commands_to_work() const {
    const fs::path home = prefix / "share/warpwise";
    const Result run =
        run_command(installed({"run", "--html", "run.html", home / "examples/missing_guard.cu"}));
    EXPECT_THAT(run.error_kinds(), ElementsAre("out-of-bounds")) << run;
    EXPECT_THAT(read_file(folder.path() / "run.html"), HasSubstr("<script"));
    EXPECT_THAT(run_command(installed({"define", "warp"})).output, HasSubstr("HOW IT WORKS"));
    EXPECT_THAT(run_command(installed({"--version"})).output, testing::StartsWith("warpwise 0."));
    const Result grade = run_command(
        installed({"grade", "daily-change", home / "exercises/daily-change/solution.cu"}));
    EXPECT_EQ(grade.status, 0) << grade;
  }

  void expect_course_to_be_served() const {
    toolchain::Command learn = installed({"learn", "--no-browser", "--port", "0"});
    std::string output;
    std::optional<std::string> page;
    learn.sinks[STDOUT_FILENO] = [&](std::string_view text) { output += text; };
    learn.should_stop = [&] {
      std::smatch address;
      if (!page && std::regex_search(output, address, std::regex("(http://[0-9.:]+)/"))) {
        const httplib::Result answer = httplib::Client(address[1]).Get("/glossary/warp.html");
        page = answer ? answer->body : "";
      }
      return page.has_value();
    };
    toolchain::run(learn);
    EXPECT_THAT(page.value_or(""), HasSubstr("Why it matters"));
  }
};

TEST_F(Installing, WithCMakeGivesTheProductAndAPackageToFind) {
  in_turn({CMAKE_PROGRAM, "--install", BUILD_FOLDER, "--prefix", folder.path() / "first"});
  expect_whole_product_in(folder.path() / "first");
  fs::create_directory_symlink(prefix, folder.path() / "plain");  // nvcc cannot take the quote
  expect_consumer_to_work("-DCMAKE_PREFIX_PATH=" + (folder.path() / "plain").string());
}

TEST_F(Installing, FromTheTarball) {
  fs::create_directory(folder.path() / "first");
  succeed(
      {"tar", "-xf", pack("TGZ", ".gz"), "--strip-components=1", "-C", folder.path() / "first"});
  expect_whole_product_in(folder.path() / "first");
}

TEST_F(Installing, FromTheDebianPackage) {
  if (!toolchain::find_on_path("dpkg-deb")) GTEST_SKIP() << "this system has no dpkg";
  const fs::path package = pack("DEB", ".deb");
  EXPECT_THAT(succeed({"dpkg-deb", "--field", package, "Depends"}),
              AllOf(HasSubstr("libzstd1"), Not(HasSubstr("cuda")), Not(HasSubstr("libfmt"))));
  succeed({"dpkg-deb", "--extract", package, folder.path() / "root"});
  expect_whole_product_in(folder.path() / "root/usr");
  EXPECT_TRUE(fs::is_empty(folder.path() / "root"));
}

TEST_F(Installing, OnlyTheHeaders) {
  succeed({CMAKE_PROGRAM, "-S", source_path("patterns"), "-B", folder.path() / "headers"});
  succeed({CMAKE_PROGRAM, "--install", folder.path() / "headers", "--prefix", prefix});
  folder.write("CMakeLists.txt", R"(
      cmake_minimum_required(VERSION 3.22)
      project(user NONE)
      find_package(warpwise REQUIRED)
      get_target_property(folders warpwise::patterns INTERFACE_INCLUDE_DIRECTORIES)
      file(WRITE include-folder "${folders}"))");
  succeed({CMAKE_PROGRAM, "-S", folder.path(), "-B", folder.path() / "user",
           "-DCMAKE_PREFIX_PATH=" + prefix.string()});
  EXPECT_TRUE(fs::equivalent(read_file(folder.path() / "include-folder"), prefix / "include"));
  EXPECT_TRUE(fs::exists(prefix / "include/warpwise/reduce.cuh"));
}

// This repository has no src/, so the build would fail if it wanted any of the rest.
TEST_F(Installing, IsNotNeededWithFetchContent) {
  const fs::path repository = folder.path() / "repository";
  fs::create_directory(repository);
  succeed({"cp", "-r", source_path("CMakeLists.txt"), source_path("patterns"), repository});
  succeed({"git", "init", "--initial-branch=main", repository});
  succeed({"git", "-C", repository, "add", "."});
  succeed({"git", "-C", repository, "-c", "user.name=test", "-c", "user.email=test@localhost",
           "commit", "--no-gpg-sign", "--message=test"});
  expect_consumer_to_work("-DREPOSITORY=file://" + repository.string());
}

}  // namespace
}  // namespace warpwise::test
