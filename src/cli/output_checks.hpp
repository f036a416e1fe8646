// What a command checks, before its work, of the files that it is asked to write.
#pragma once

#include <string>
#include <utility>
#include <vector>

namespace warpwise::cli {

// Throws an Error now if the file cannot be written later, or is one that holds the user's code.
void check_output_file(const std::string& option, const std::string& file);

// The same for each option that names a file, and also if two name the same.
void check_output_files(const std::vector<std::pair<const char*, std::string>>& options);

}  // namespace warpwise::cli
