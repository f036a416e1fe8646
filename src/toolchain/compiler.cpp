#include "toolchain/compiler.hpp"

#include <fmt/ranges.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <set>

#include "report/user_code.hpp"
#include "toolchain/cache.hpp"
#include "toolchain/error.hpp"
#include "toolchain/hints.hpp"
#include "toolchain/installation.hpp"
#include "toolchain/nvcc.hpp"
#include "toolchain/nvcc_arguments.hpp"
#include "toolchain/obstacles.hpp"
#include "toolchain/process.hpp"

namespace warpwise::toolchain {
namespace {

using Words = std::vector<std::string>;

constexpr const char* kOutputFile = ".compiler-output";

void append(Words& words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
}

bool is_object_file(const fs::path& path) {
  return path.extension() == ".o" || path.extension() == ".a";
}

void check_source(const std::string& source) {
  if (fs::is_directory(source)) throw Error("{} is a folder; name the .cu files in it", source);
  if (!is_source_file(source) && !is_object_file(source)) {
    throw Error("{} is not a .cu, .cpp or .c file; {}", source,
                is_executable(source) ? "`warpwise exec` runs a compiled program"
                                      : "arguments for the program go after --");
  }
  const std::string content = read_file(source);
  if (content.starts_with("\xFF\xFE") || content.starts_with("\xFE\xFF")) {
    throw Error("{} is saved as UTF-16, which nvcc cannot read; save it as UTF-8", source);
  }
}

bool has_flag(const Recipe& recipe, std::initializer_list<std::string_view> prefixes) {
  return std::any_of(recipe.flags.begin(), recipe.flags.end(), [&](const std::string& flag) {
    return std::any_of(prefixes.begin(), prefixes.end(),
                       [&](std::string_view prefix) { return flag.starts_with(prefix); });
  });
}

std::string architecture_flag(const std::optional<Gpu>& gpu) {
  if (!gpu) return "-arch=sm_90";
  // The "a" admits what only that very chip has, such as wgmma.
  return fmt::format("-gencode=arch=compute_{0}{1},code=sm_{0}{1}", gpu->compute_capability,
                     gpu->compute_capability == 90 ? "a" : "");
}

// The flags of every call of nvcc, apart from the include folders.
Words common_flags(const Recipe& recipe) {
  Words flags;
  if (!has_flag(recipe, {"-arch", "--gpu-architecture", "-gencode", "--generate-code"})) {
    flags.push_back(architecture_flag(recipe.gpu));
  }
  flags.emplace_back(recipe.debug || has_flag(recipe, {"-G", "--device-debug"}) ? "-G"
                                                                                : "-lineinfo");
  if (!recipe.gpu) {
    append(flags, {"-cudart=shared", "-g", "-Xcompiler=-fno-optimize-sibling-calls"});
  }
  for (const std::string& definition : recipe.definitions) {
    flags.push_back(define_argument(definition));
  }
  append(flags, recipe.flags);
  return flags;
}

// Everything that decides the result, apart from the contents of files.
std::string describe(const Recipe& recipe, const fs::path& nvcc) {
  Words parts{fs::current_path(), nvcc, file_stamp(nvcc), find_on_path("gcc").value_or(""),
              find_on_path("g++").value_or("")};
  for (const char* variable : {"NVCC_CCBIN", "NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS", "CPATH",
                               "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"}) {
    parts.push_back(environment_variable(variable));
  }
  // Whether the driver will do is checked only when compiling.
  if (recipe.gpu) parts.push_back(std::to_string(recipe.gpu->driver_version));
  return fmt::format("{} {} {} {}", parts, common_flags(recipe), recipe.include_folders,
                     recipe.sources);
}

// nvcc and the linker both write a make rule with one prerequisite a line.
Words prerequisites(const fs::path& rule_file) {
  Words files;
  std::string rule = read_file(rule_file);
  rule.erase(0, rule.find(": ") + 2);
  for (std::string line : split(rule.substr(0, rule.find("\n\n")), '\n')) {
    line.erase(line.find_last_not_of(" \\") + 1);
    line.erase(0, line.find_first_not_of(" \t"));
    for (std::size_t at = 0; (at = line.find("\\ ", at)) != std::string::npos;) line.erase(at, 1);
    if (!line.empty()) files.push_back(line);
  }
  return files;
}

// One run of nvcc's steps in a scratch folder.
class Compilation {
 public:
  Compilation(const Recipe& recipe, fs::path nvcc, fs::path scratch, const PlainPaths& paths)
      : recipe_(recipe), nvcc_(std::move(nvcc)), scratch_(std::move(scratch)) {
    for (const std::string& folder : recipe.include_folders) {
      flags_.push_back(paths.include_argument(folder));
    }
    append(flags_, common_flags(recipe));
    for (const std::string& source : recipe.sources) {
      sources_.push_back(paths.source_arguments(source));
    }
    start_ = std::chrono::system_clock::now();
  }

  const std::string& output() const { return output_; }

  bool make(const fs::path& program) {
    if (!probe_toolkit()) return false;
    bool compiled = compile_sources();
    const bool may_span_files = recipe_.sources.size() > 1 || recipe_.gpu;
    if (may_span_files && needs_relocatable_code(output_) && !refused()) {
      flags_.emplace_back("-rdc=true");
      compiled = compile_sources();
    }
    if (!compiled) return false;

    const std::string warnings = output_;
    if (link(program, {})) return true;
    const Words libraries = missing_library_flags(output_);
    if (libraries.empty() || refused()) return false;
    output_ = warnings;
    return link(program, libraries);
  }

  // The files that went in, and those that would have if they existed. Nothing if one of them
  // changed during the compilation, so that the program matches no state of the files.
  std::optional<std::set<std::string>> inputs() const {
    std::set<std::string> all;
    for (const std::string& input : inputs_) {
      if (is_inside(input, scratch_)) continue;
      struct stat status {};
      if (stat(input.c_str(), &status) != 0) return std::nullopt;
      const auto changed = std::chrono::seconds(status.st_ctim.tv_sec) +
                           std::chrono::nanoseconds(status.st_ctim.tv_nsec);
      if (changed > start_.time_since_epoch()) return std::nullopt;
      all.insert(input);
      if (!report::is_library_file(input)) add_rivals(input, all);
    }
    return all;
  }

 private:
  bool refused() const { return !recipe_.gpu && !obstacles_in_build(output_).empty(); }

  // A header of the same name in another searched folder may come to hide this one.
  void add_rivals(const fs::path& header, std::set<std::string>& all) const {
    Words folders = recipe_.include_folders;
    for (const std::string& source : recipe_.sources) {
      folders.push_back(fs::path(source).parent_path());
    }
    for (const std::string& found_in : recipe_.include_folders) {
      if (!is_inside(header, found_in)) continue;
      for (const std::string& folder : folders) {
        all.insert(folder / header.lexically_relative(found_in));
      }
    }
  }

  Captured call_nvcc(const Words& arguments) const {
    Command command{.arguments = {nvcc_},
                    .environment = {{"TMPDIR", scratch_}, {"LC_ALL", "C"}},
                    .time_limit = recipe_.time_limit,
                    .own_session = recipe_.memory_limit_bytes.has_value(),
                    .memory_limit_bytes = recipe_.memory_limit_bytes,
                    .should_stop = recipe_.should_stop};
    append(command.arguments, flags_);
    append(command.arguments, arguments);
    Captured result = capture(command);
    if (result.timed_out) {
      throw Error("nvcc did not finish in {} seconds", recipe_.time_limit.count());
    }
    if (result.out_of_memory) {
      throw Error("nvcc took more than {} MiB of memory", *recipe_.memory_limit_bytes >> 20);
    }
    throw_if_interrupted();
    return result;
  }

  bool step(const Words& arguments) {
    const fs::path rule_file = scratch_ / "rule";
    fs::remove(rule_file);
    const Captured result = call_nvcc(arguments);
    output_ += result.output + result.errors;
    if (result.status() != 0) return false;
    append(inputs_, prerequisites(rule_file));
    return true;
  }

  bool probe_toolkit() {
    const Captured plan = call_nvcc({"--dryrun", "-c", scratch_ / "probe.cu"});
    if (plan.status() != 0) {
      output_ += without_steps(plan.output + plan.errors);
      return false;
    }
    const Toolkit toolkit = parse_dry_run(plan.errors);
    check_toolkit(nvcc_, toolkit.major);
    if (recipe_.gpu) check_driver(*recipe_.gpu, toolkit.major);
    inputs_.assign(toolkit.programs.begin(), toolkit.programs.end());
    return true;
  }

  bool compile_sources() {
    output_.clear();
    objects_.clear();
    bool all_compiled = true;
    for (Words arguments : sources_) {
      if (is_object_file(arguments.back())) {
        objects_.push_back(arguments.back());
        continue;
      }
      objects_.push_back(scratch_ / fmt::format("{}.o", objects_.size()));
      append(arguments, {"-c", "-o", objects_.back(), "-MD", "-MF", scratch_ / "rule"});
      all_compiled &= step(arguments);
    }
    return all_compiled;
  }

  bool link(const fs::path& program, const Words& libraries) {
    Words arguments = objects_;
    append(arguments, libraries);
    append(arguments, {"-o", program, "-Xlinker=--as-needed",
                       "-Xlinker=--dependency-file=" + (scratch_ / "rule").string()});
    // A toolkit's libraries need not be on the loader's path.
    const fs::path toolkit = nvcc_.parent_path().parent_path();
    for (const fs::path& folder : {toolkit / "lib64", toolkit / "lib"}) {
      if (!is_plain_path(folder) || folder.string().find(' ') != std::string::npos) continue;
      append(arguments, {"-Xlinker=--enable-new-dtags", "-Xlinker=-rpath=" + folder.string()});
    }
    return step(arguments);
  }

  const Recipe& recipe_;
  fs::path nvcc_;
  fs::path scratch_;
  std::chrono::system_clock::time_point start_;
  std::vector<Words> sources_;  // the arguments for each, ending in the file
  Words flags_;
  Words objects_;
  Words inputs_;
  std::string output_;
};

bool can_hold_links(const fs::path& folder) {
  std::error_code ignored;
  fs::create_directories(folder, ignored);
  return access(folder.c_str(), W_OK) == 0 && is_plain_path(folder);
}

}  // namespace

bool is_source_file(const fs::path& path) {
  constexpr std::array kExtensions{".cu", ".cpp", ".cc", ".cxx", ".c"};
  return std::count(kExtensions.begin(), kExtensions.end(), path.extension()) > 0;
}

Build compile(const Recipe& recipe, const std::function<void()>& before_compiling) {
  for (const std::string& source : recipe.sources) check_source(source);
  const fs::path nvcc = find_nvcc();
  const fs::path stem = fs::path(recipe.sources.at(0)).stem();
  const std::string description = describe(recipe, nvcc);
  const fs::path kept = cache_folder();
  const Cache cache(kept);
  if (const auto entry = kept.empty() ? std::nullopt : cache.find(description)) {
    return {*entry / stem, read_file(*entry / kOutputFile)};
  }

  before_compiling();
  const auto scratch = std::make_shared<TemporaryFolder>();
  if (!is_plain_path(scratch->path())) {
    throw Error("nvcc cannot work in {}; set TMPDIR to a folder with a simpler name",
                scratch->path().parent_path().string());
  }
  const bool links_last = !kept.empty() && can_hold_links(kept / "links");
  const PlainPaths paths((links_last ? kept : scratch->path()) / "links");
  Compilation compilation(recipe, nvcc, scratch->path(), paths);
  const bool is_made = compilation.make(scratch->path() / "program");
  std::string output = compilation.output();
  for (const std::string& source : recipe.sources)
    output = paths.restore_name(std::move(output), source);
  if (!is_made) {
    Build failed{.output = output, .scratch = scratch};
    if (!recipe.gpu) failed.obstacles = obstacles_in_build(failed.output);
    failed.output += hints_for(failed.output);
    return failed;
  }

  const fs::path results = scratch->write(fs::path("results") / kOutputFile, output).parent_path();
  fs::rename(scratch->path() / "program", results / stem);
  const auto inputs = compilation.inputs();
  const bool cacheable = !kept.empty() && inputs && !fs::exists(scratch->path() / "links");
  const auto entry = cacheable ? cache.store(description, *inputs, results) : std::nullopt;
  return {.program = entry.value_or(results) / stem,
          .output = output,
          .scratch = entry ? nullptr : scratch};
}

}  // namespace warpwise::toolchain
