#include <fmt/ranges.h>

#include <algorithm>
#include <memory>
#include <set>
#include <sstream>
#include <utility>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/prose.hpp"
#include "cli/spelling.hpp"
#include "report/text.hpp"
#include "toolchain/error.hpp"
#include "toolchain/installation.hpp"

namespace warpwise::cli {
namespace {

struct GlossaryEntry {
  std::string slug;
  std::string title;
  std::string definition;
  std::vector<std::string> keys;
};

// An entry opens with its title and a paragraph that defines the term.
GlossaryEntry read_entry(const std::filesystem::path& file) {
  using toolchain::text_between;
  const std::string page = '\n' + toolchain::read_file(file) + "\n\n";
  GlossaryEntry entry{.slug = file.stem(), .title = text_between(page, "\n# ", "\n")};
  entry.definition =
      without_link_targets(text_between(page, "\n# " + entry.title + "\n\n", "\n\n"));
  std::replace(entry.definition.begin(), entry.definition.end(), '\n', ' ');
  entry.keys = toolchain::split(
      text_between(page, "\naliases: [", "]") + ',' + text_between(page, "\nfindings: [", "]"),
      ',');
  entry.keys.insert(entry.keys.end(), {entry.slug, entry.title});
  for (std::string& key : entry.keys) key = lookup_key(key);
  return entry;
}

std::vector<GlossaryEntry> read_glossary() {
  const std::filesystem::path folder = toolchain::home_folder() / "course/glossary";
  if (!std::filesystem::is_directory(folder)) {
    throw toolchain::Error("there is no glossary in {}", folder.string());
  }
  std::vector<GlossaryEntry> entries;
  for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder)) {
    if (file.extension() == ".md" && file.stem() != "index") entries.push_back(read_entry(file));
  }
  return entries;
}

std::vector<std::string> suggestions(const std::string& wanted,
                                     const std::vector<GlossaryEntry>& entries) {
  constexpr std::size_t kMostSuggestions = 6;
  std::set<std::pair<std::size_t, std::string>> ranked;
  for (const GlossaryEntry& entry : entries) {
    for (const std::string& key : entry.keys) {
      if (const auto rank = nearness(wanted, key)) ranked.emplace(*rank, entry.slug);
    }
  }
  std::vector<std::string> slugs;
  for (const auto& [rank, slug] : ranked) {
    const bool is_new = std::find(slugs.begin(), slugs.end(), slug) == slugs.end();
    if (is_new && slugs.size() < kMostSuggestions) slugs.push_back(slug);
  }
  return slugs;
}

GlossaryEntry find_entry(const std::string& term) {
  const std::vector<GlossaryEntry> entries = read_glossary();
  const std::string wanted = lookup_key(term);
  const GlossaryEntry* other_number = nullptr;
  for (const GlossaryEntry& entry : entries) {
    for (const std::string& key : entry.keys) {
      if (key == wanted) return entry;
      if (is_plural_of(wanted, key) || is_plural_of(key, wanted)) other_number = &entry;
    }
  }
  if (other_number != nullptr) return *other_number;

  const std::vector<std::string> similar = suggestions(wanted, entries);
  if (similar.empty()) {
    throw toolchain::Error("the glossary has no '{}'; `warpwise learn` lists its terms", term);
  }
  throw toolchain::Error("the glossary has no '{}'; try {}", term, fmt::join(similar, ", "));
}

// The rest of an entry quotes programs and figures, which the site's build fills in. It leaves a
// paragraph on each line, and indents what must not be wrapped.
void print_rest_if_built(const std::string& slug, std::size_t width) {
  const std::filesystem::path file = toolchain::site_folder() / "glossary" / (slug + ".txt");
  if (!std::filesystem::is_regular_file(file)) return;
  std::istringstream text(toolchain::read_file(file));
  for (std::string line; std::getline(text, line);) {
    const std::size_t indent = line.starts_with("- ") ? 2 : 0;
    fmt::print("{}\n", line.starts_with(' ') ? line : report::wrap(line, width, indent));
  }
  fmt::print("\n");
}

}  // namespace

void add_define(CLI::App& app) {
  const auto words = std::make_shared<std::vector<std::string>>();
  CLI::App& command = *app.add_subcommand("define", "Print an entry of the glossary");
  command.footer("Example:\n  warpwise define bank conflict");
  command.add_option("TERM", *words, "A term or another name for it")->required()->option_text(" ");
  command.callback([=] {
    const GlossaryEntry entry = find_entry(fmt::format("{}", fmt::join(*words, " ")));
    const std::size_t width = terminal_style().width;
    fmt::print("{}\n\n{}\n\n", entry.title, report::wrap(entry.definition, width, 0));
    print_rest_if_built(entry.slug, width);
    fmt::print("The whole entry is at /glossary/{} in the course (warpwise learn).\n", entry.slug);
  });
}

}  // namespace warpwise::cli
