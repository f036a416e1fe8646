#include "practice/libraries.hpp"

#include <cxxabi.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "toolchain/elf.hpp"
#include "toolchain/error.hpp"
#include "toolchain/hints.hpp"
#include "toolchain/installation.hpp"
#include "toolchain/source_files.hpp"

namespace warpwise::practice {
namespace {

// -Bsymbolic keeps each library's names to itself, whatever a learner calls a function.
toolchain::Recipe library_recipe(const std::string& source, const std::string& one_more_flag) {
  return {.sources = {source},
          .flags = {"-shared", "-Xcompiler=-fPIC", "-Xlinker=-Bsymbolic", "--no-device-link",
                    "-cudadevrt=none", one_more_flag}};
}

// The mangled name of a function solve outside any namespace, or nothing.
std::string solve_among(const std::vector<std::string>& symbols) {
  const auto found = std::ranges::find_if(
      symbols, [](const std::string& symbol) { return symbol.starts_with("_Z5solve"); });
  return found == symbols.end() ? "" : *found;
}

// "solve(const float*, int)", where the demangler says "solve(float const*, int)".
std::string readable_signature(const std::string& mangled) {
  const std::unique_ptr<char, void (*)(void*)> demangled(
      abi::__cxa_demangle(mangled.c_str(), nullptr, nullptr, nullptr), std::free);
  std::string text = demangled ? demangled.get() : mangled;
  constexpr std::string_view kConst = " const*";
  for (std::size_t at = 0; (at = text.find(kConst, at)) != std::string::npos; at += kConst.size()) {
    text.erase(at, kConst.size() - 1);
    const std::size_t before = text.find_last_of("(,", at);
    text.insert(before + (text[before] == ',' ? 2 : 1), "const ");
  }
  return text;
}

// As check.cpp has it, with the parameters' names.
std::string declared_signature(const Exercise& exercise, const std::string& mangled) {
  std::string parameters =
      toolchain::text_between(toolchain::read_file(exercise.check()), "void solve(", ");");
  if (parameters.empty()) return readable_signature(mangled);
  std::ranges::replace_if(
      parameters, [](char c) { return c == '\n' || c == '\r'; }, ' ');
  return fmt::format("solve({})", fmt::join(toolchain::split(parameters, ' '), " "));
}

std::vector<report::Location> line_that_defines_solve(const std::string& file) {
  toolchain::SourceFiles files;
  const std::vector<std::string>& lines = files.lines(file);
  const auto found = std::ranges::find_if(lines, [](const std::string& line) {
    return line.substr(0, line.find("//")).find(" solve(") != std::string::npos;
  });
  if (found == lines.end()) return {};
  return {{file, static_cast<int>(found - lines.begin()) + 1}};
}

// A file can make the compiler say anything, so an empty one settles who is at fault.
void require_working_toolkit(toolchain::Recipe recipe) {
  if (recipe.should_stop && recipe.should_stop()) return;
  const toolchain::TemporaryFolder folder;
  recipe.sources = {folder.write("empty.cu", "")};
  const toolchain::Build build = toolchain::compile(recipe, [] {});
  if (build.program.empty())
    throw CompileFailure("nvcc cannot compile even an empty file", build.output);
}

}  // namespace

toolchain::Build compile_check(const Exercise& exercise) {
  toolchain::Recipe recipe = library_recipe(exercise.check(), "-std=c++17");
  recipe.flags.emplace_back("-Xlinker=--strip-debug");  // findings name the learner's lines only
  recipe.include_folders = {toolchain::home_folder() / "exercises/common"};
  toolchain::Build build = toolchain::compile(recipe, [] {});
  if (build.program.empty()) {
    throw CompileFailure(exercise.check().string() + " does not compile", build.output);
  }
  if (solve_among(toolchain::read_linkage(build.program).symbols).empty()) {
    throw toolchain::Error("{} must declare solve, and call it through test.call",
                           exercise.check().string());
  }
  return build;
}

toolchain::Build compile_answer(const std::string& file, const std::function<bool()>& should_stop) {
  constexpr std::size_t kMostOutputBytes = 16 << 10;
  toolchain::Recipe recipe = library_recipe(file, "-Xlinker=--no-undefined");
  recipe.time_limit = toolchain::Seconds(120);
  recipe.memory_limit_bytes = std::uint64_t{2} << 30;
  recipe.should_stop = should_stop;
  toolchain::Build build;
  bool may_be_toolkit = true;
  try {
    build = toolchain::compile(recipe, [] {});
    may_be_toolkit = build.program.empty() && !toolchain::toolkit_advice(build.output).empty();
  } catch (const toolchain::Error& error) {
    build.output = fmt::format("error: {}\n", error.what());
  }
  if (may_be_toolkit) require_working_toolkit(recipe);
  if (build.output.size() > kMostOutputBytes) {
    build.output =
        build.output.substr(0, build.output.rfind('\n', kMostOutputBytes) + 1) + "... and more\n";
  }
  return build;
}

std::optional<report::Finding> check_signature(const Exercise& exercise, const fs::path& check,
                                               const std::string& file, const fs::path& answer) {
  const std::string wanted = solve_among(toolchain::read_linkage(check).symbols);
  const std::vector<std::string> exports = toolchain::read_linkage(answer).exports;
  const bool is_kernel =
      toolchain::read_file(answer).find("__device_stub__Z5solve") != std::string::npos;
  if (!is_kernel && std::ranges::count(exports, wanted) > 0) return std::nullopt;

  const std::string other = solve_among(exports);
  report::Finding finding{
      .kind = "signature",
      .message = "there is no function solve that the grader can call",
      .locations = line_that_defines_solve(file),
      .help = fmt::format("define void {}", declared_signature(exercise, wanted))};
  if (is_kernel) {
    finding.message = "solve is a kernel, and must be a host function that launches your kernels";
  } else if (!other.empty()) {
    finding.message = fmt::format("the grader cannot call {}", readable_signature(other));
    finding.help += ", with these very types";
  } else if (!finding.locations.empty()) {
    finding.help += R"(, with no static, inline, template, namespace or extern "C")";
  }
  return finding;
}

}  // namespace warpwise::practice
