// Counts what each PTX instruction did, and sums the counts by source line.
#pragma once

#include <optional>
#include <vector>

#include "analysis/access_cost.hpp"
#include "report/report.hpp"
#include "sim/observer.hpp"
#include "sim/program.hpp"

namespace warpwise::analysis {

class CounterObserver final : public sim::Observer {
 public:
  explicit CounterObserver(const sim::Program& program)
      : program_(program),
        sites_(program.sites.size()),
        symptoms_(sites_.size()),
        last_global_(sites_.size()),
        last_shared_(sites_.size()) {}

  void on_divergence(const sim::WarpId& warp, sim::u32 site) override;
  void on_access(const sim::WarpId& warp, const sim::AccessEvent& event) override;

  [[nodiscard]] sim::u64 shared_wavefronts(sim::u32 site) const {
    return sites_[site][report::Counter::kSharedLoadWavefronts] +
           sites_[site][report::Counter::kSharedStoreWavefronts];
  }

  void add_to(report::Launch& launch, const std::vector<sim::SiteTally>& tallies) const;

 private:
  // All that the cost of a regular access depends on.
  struct Pattern {
    sim::Address between_halves;
    unsigned place_in_sector;
    unsigned step;
    bool operator==(const Pattern&) const = default;
  };
  template <typename Cost>
  struct Last {
    std::optional<Pattern> pattern;
    Cost cost;
  };

  template <typename Cost>
  static const Cost& remembered(const sim::AccessEvent& event, Last<Cost>& last,
                                Cost (*cost_of)(const sim::AccessEvent&));

  const sim::Program& program_;
  std::vector<report::Counters> sites_;
  std::vector<report::Symptoms> symptoms_;
  std::vector<Last<GlobalCost>> last_global_;
  std::vector<Last<SharedCost>> last_shared_;
};

}  // namespace warpwise::analysis
