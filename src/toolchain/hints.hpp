// Advice on the compile errors that first programs, pasted code and old tutorials run into.
#pragma once

#include <string>

namespace warpwise::toolchain {

// A line that starts with "help:" for each such error in the output; empty if there is none.
std::string hints_for(const std::string& compiler_output);

// What to do, if the output blames the compilers and not the program. Otherwise empty.
std::string toolkit_advice(const std::string& compiler_output);

}  // namespace warpwise::toolchain
