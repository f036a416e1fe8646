// A check and a learner's answer are each compiled to a shared library, which the referee loads.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "practice/exercise.hpp"
#include "toolchain/compiler.hpp"

namespace warpwise::practice {

// Throws an Error if the check does not compile, or calls no solve().
toolchain::Build compile_check(const Exercise& exercise);

// Trouble that the file itself causes gives a failed build, and no Error.
toolchain::Build compile_answer(const std::string& file, const std::function<bool()>& should_stop);

// A finding of kind `signature`, unless the answer has the solve() that the check calls.
std::optional<report::Finding> check_signature(const Exercise& exercise, const fs::path& check,
                                               const std::string& file, const fs::path& answer);

}  // namespace warpwise::practice
