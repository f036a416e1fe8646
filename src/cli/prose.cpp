#include "cli/prose.hpp"

#include <algorithm>
#include <sstream>

#include "report/text.hpp"

namespace warpwise::cli {
namespace {

// The length of "- " or "12. " at the start of the line, or 0.
std::size_t list_marker_length(std::string_view line) {
  if (line.starts_with("- ")) return 2;
  const std::size_t digits = std::min(line.find_first_not_of("0123456789"), line.size());
  return digits > 0 && line.substr(digits).starts_with(". ") ? digits + 2 : 0;
}

// Between backticks, two stars are code.
std::string without_emphasis(std::string text) {
  bool in_code = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (!in_code && text.compare(i, 2, "**") == 0) text.erase(i, 2);
    if (text[i] == '`') in_code = !in_code;
  }
  return text;
}

}  // namespace

std::string without_link_targets(std::string text) {
  for (std::size_t middle = 0; (middle = text.find("](")) != std::string::npos;) {
    text.erase(middle, text.find(')', middle) - middle + 1);
    if (const std::size_t start = text.rfind('[', middle); start < middle) text.erase(start, 1);
  }
  return text;
}

std::string reflowed(const std::string& markdown, std::size_t width) {
  std::string text;
  std::string paragraph;
  const auto end_paragraph = [&] {
    if (paragraph.empty()) return;
    text += report::wrap(without_emphasis(without_link_targets(paragraph)), width,
                         list_marker_length(paragraph));
    text += '\n';
    paragraph.clear();
  };
  bool fenced = false;
  std::istringstream lines(report::printable_lines(markdown));
  for (std::string line; std::getline(lines, line);) {
    const std::size_t margin = line.find_first_not_of(' ');
    if (line.starts_with("```")) {
      end_paragraph();
      fenced = !fenced;
    } else if (fenced || margin == std::string::npos || (margin >= 4 && paragraph.empty())) {
      end_paragraph();
      text += (fenced ? "    " : "") + line + '\n';
    } else {
      if (list_marker_length(line) > 0) end_paragraph();
      paragraph += (paragraph.empty() ? "" : " ") + line.substr(margin);
    }
  }
  end_paragraph();
  return text;
}

}  // namespace warpwise::cli
