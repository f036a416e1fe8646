#include "practice/measures.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "report/text.hpp"
#include "toolchain/files.hpp"
#include "toolchain/installation.hpp"

namespace warpwise::practice {
namespace {

namespace item = report::item;

struct Measure {
  std::string name;
  std::string one;  // the words after the number 1
  std::string many;
  std::string glossary_entry;
  std::vector<std::string> items;  // of report::Usage, which it sums
};

// The site words budgets from the same file.
const std::vector<Measure>& named_measures() {
  static const std::vector<Measure> all = [] {
    const auto table = nlohmann::ordered_json::parse(
        toolchain::read_file(toolchain::home_folder() / "exercises/common/measures.json"));
    std::vector<Measure> measures;
    for (const auto& row : table.items()) {
      const auto& fields = row.value();
      measures.push_back({row.key(), fields.at("one"), fields.at("many"),
                          fields.value("glossary", ""),
                          fields.value("sums", std::vector{row.key()})});
    }
    return measures;
  }();
  return all;
}

Measure measure_named(const std::string& name) {
  for (const Measure& measure : named_measures()) {
    if (measure.name == name) return measure;
  }
  if (!name.starts_with(item::kPtx))
    return {name, "call of " + name, "calls of " + name, "", {name}};
  const std::string one = name.substr(item::kPtx.size()) + " instruction";
  return {name, one, one + 's', "", {name}};
}

// "ptx:ld.global" covers "ptx:ld.global.f32".
bool covers(std::string_view wanted, std::string_view found) {
  return found.starts_with(wanted) &&
         (found.size() == wanted.size() || found[wanted.size()] == '.');
}

}  // namespace

std::vector<std::string> measure_names() {
  std::vector<std::string> names;
  for (const Measure& measure : named_measures()) names.push_back(measure.name);
  return names;
}

bool is_measure(const std::string& name) {
  const auto goes_on_from = [&](std::string_view start) {
    return name.starts_with(start) && name.size() > start.size();
  };
  return goes_on_from(item::kPtx) || goes_on_from("cuda") ||
         std::ranges::count(named_measures(), name, &Measure::name) > 0;
}

std::string amount_text(const std::string& measure, std::uint64_t amount) {
  const Measure words = measure_named(measure);
  return report::with_commas(amount) + ' ' + (amount == 1 ? words.one : words.many);
}

std::string page_about(const std::string& measure) {
  const std::string entry = measure_named(measure).glossary_entry;
  return entry.empty() ? "" : "/glossary/" + entry;
}

std::vector<report::Spending> spent_by_line(const report::Usage& usage,
                                            const std::string& measure) {
  const std::vector<std::string> items = measure_named(measure).items;
  std::vector<report::Spending> lines;
  for (const report::Spending& spending : usage.spendings) {
    for (const std::string_view wanted : items) {
      if (!covers(wanted, spending.item)) continue;
      auto line = std::ranges::find_if(lines, [&at = spending.at](const report::Spending& other) {
        return other.at.line == at.line && other.at.file == at.file &&
               other.at.host_stack == at.host_stack;
      });
      if (line == lines.end()) line = lines.insert(line, {measure, spending.at});
      line->amount += spending.amount;
    }
  }
  std::ranges::stable_sort(lines, std::greater(), &report::Spending::amount);
  return lines;
}

std::uint64_t spent(const report::Usage& usage, const std::string& measure) {
  std::uint64_t total = 0;
  for (const report::Spending& line : spent_by_line(usage, measure)) total += line.amount;
  return total;
}

}  // namespace warpwise::practice
