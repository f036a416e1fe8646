// A check and a learner's answer are each compiled to a shared library, which the referee loads.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "practice/exercise.hpp"
#include "toolchain/compiler.hpp"
#include "toolchain/error.hpp"

namespace warpwise::practice {

// For code that is not the learner's.
struct CompileFailure : toolchain::Error {
  CompileFailure(const std::string& message, std::string compiler_output)
      : Error("{}", message), output(std::move(compiler_output)) {}

  std::string output;
};

// Throws an Error if the check does not compile, or calls no solve().
toolchain::Build compile_check(const Exercise& exercise);

// Trouble that the file itself causes gives a failed build, and a broken toolkit an Error.
toolchain::Build compile_answer(const std::string& file, const std::function<bool()>& should_stop);

// A finding of kind `signature`, unless the answer has the solve() that the check calls.
std::optional<report::Finding> check_signature(const Exercise& exercise, const fs::path& check,
                                               const std::string& file, const fs::path& answer);

}  // namespace warpwise::practice
