// Checks the masks that lanes give to shuffles, votes and __syncwarp.
#pragma once

#include <string>

#include "analysis/wording.hpp"
#include "sim/observer.hpp"

namespace warpwise::analysis {

class MaskChecker final : public sim::Observer {
 public:
  explicit MaskChecker(const std::string& kernel) : kernel_(kernel) {}

  void on_meeting(const sim::WarpId& warp, const sim::MeetingEvent& event) override;

  [[nodiscard]] const FindingsBySite& findings() const { return by_site_; }

 private:
  const std::string& kernel_;
  FindingsBySite by_site_;
};

}  // namespace warpwise::analysis
