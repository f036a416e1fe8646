// The course's Markdown, which is written to read well as it stands, in a terminal.
#pragma once

#include <cstddef>
#include <string>

namespace warpwise::cli {

std::string without_link_targets(std::string text);

// Fills paragraphs and list items to the width, and indents code. Each line ends with a newline.
std::string reflowed(const std::string& markdown, std::size_t width);

}  // namespace warpwise::cli
