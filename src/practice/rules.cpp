#include "practice/rules.hpp"

#include <fmt/core.h>

#include "practice/measures.hpp"
#include "report/text.hpp"

namespace warpwise::practice {
namespace {

using report::with_commas;

// Below this many values or accesses, shares of them say little.
constexpr std::uint64_t kFewestToJudge = 64;

// The lines that spend the most: up to three, as long as each has a tenth of the total.
std::vector<report::Location> dearest_lines(const report::Usage& usage,
                                            const std::string& measure) {
  const std::uint64_t total = spent(usage, measure);
  std::vector<report::Location> lines;
  for (const report::Spending& line : spent_by_line(usage, measure)) {
    if (lines.size() == 3 || (!lines.empty() && line.amount * 10 < total)) break;
    lines.push_back(line.at);
    lines.back().label = amount_text(measure, line.amount);
  }
  return lines;
}

std::optional<report::Finding> find_traffic(const report::Usage& usage, const std::string& measure,
                                            std::uint64_t allowed) {
  const std::uint64_t bytes = spent(usage, measure);
  if (bytes <= allowed) return std::nullopt;
  return report::Finding{
      .kind = "host-work",
      .message = fmt::format("the work must happen on the device: {}, where {} are allowed",
                             amount_text(measure, bytes), with_commas(allowed)),
      .locations = dearest_lines(usage, measure),
      .help =
          "let kernels compute the answer, and keep what they hand to each other in memory "
          "from cudaMalloc. Pinned and managed memory count as the host's."};
}

}  // namespace

// A host cannot compute what it does not know. Where it knows, the kernels must be seen at work.
std::optional<report::Finding> find_host_work(const Exercise& exercise,
                                              const report::Usage& usage) {
  if (usage.device_input_bytes > 0) {
    return find_traffic(usage, "bytes_to_host", exercise.host_bytes + usage.host_output_bytes);
  }
  if (usage.host_input_bytes == 0)
    return find_traffic(usage, "bytes_to_device", exercise.host_bytes);
  const bool loads_unseen = spent(usage, std::string(report::item::kTextureFetches)) > 0;
  if (loads_unseen || usage.host_input_values < kFewestToJudge ||
      usage.host_input_values_loaded * 10 >= usage.host_input_values) {
    return std::nullopt;
  }
  return report::Finding{
      .kind = "host-work",
      .message = fmt::format("the work must happen on the device, but kernels read only {} of the "
                             "input's {} different values",
                             with_commas(usage.host_input_values_loaded),
                             with_commas(usage.host_input_values)),
      .help = "bring the input to the device as it is, and let a kernel compute the answer."};
}

std::optional<report::Finding> find_serial_work(const report::Usage& usage) {
  const std::string busiest(report::item::kBusiestThreadAccesses);
  const std::uint64_t by_one = spent(usage, busiest);
  const std::uint64_t by_all = spent(usage, std::string(report::item::kThreadAccesses));
  if (by_all < kFewestToJudge || by_one * 2 <= by_all) return std::nullopt;
  report::Location launch = spent_by_line(usage, busiest).front().at;
  launch.label = "launched here";
  return report::Finding{
      .kind = "serial",
      .message = fmt::format("the answer is right, but one thread at a time makes {} of the {} "
                             "accesses to global memory",
                             with_commas(by_one), with_commas(by_all)),
      .locations = {launch},
      .help = "a single thread of a GPU is slow. Launch many, and give each a part of the work."};
}

report::Finding needless_kernels(const report::Usage& usage) {
  return {
      .kind = "host-work",
      .message =
          spent(usage, "launches") == 0
              ? "the work must happen in a kernel, and solve launches none"
              : "the work must happen in a kernel, but the answer is the same when no kernel runs",
      .help = "let a kernel compute the answer, and not the host or a copy."};
}

report::Finding missed_budget(const Cost& cost, const report::Usage& usage) {
  const Limit& limit = cost.limit;
  return {.kind = "budget",
          .message = fmt::format("the answer is right, but {} {}, and the budget is at {} {}",
                                 limit.is_minimum ? "has" : "takes",
                                 amount_text(limit.measure, cost.spent),
                                 limit.is_minimum ? "least" : "most", with_commas(limit.amount)),
          .locations = dearest_lines(usage, limit.measure),
          .help = limit.help,
          .learn_more = page_about(limit.measure)};
}

std::vector<Cost> costs_of(const Exercise& exercise, const report::Usage& usage) {
  std::vector<Cost> costs;
  for (const Limit& limit : exercise.budget) {
    const std::uint64_t amount = spent(usage, limit.measure);
    costs.push_back(
        {limit, amount, limit.is_minimum ? amount >= limit.amount : amount <= limit.amount});
  }
  return costs;
}

}  // namespace warpwise::practice
