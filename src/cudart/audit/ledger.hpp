// What one call of solve() uses, by line.
#pragma once

#include <deque>
#include <map>
#include <set>
#include <string>
#include <tuple>

#include "cudart/queue/work.hpp"
#include "report/usage.hpp"

namespace warpwise::cudart {

class Ledger {
 public:
  void add(std::string_view item, Origin origin, std::uint64_t amount);
  void add_submitted(const Work& work);
  void add_finished(const KernelCall& call, const report::Launch& launch,
                    const std::vector<report::Spending>& metered);

  [[nodiscard]] std::vector<report::Spending> spendings() const;

 private:
  // A kernel, or a copy to or from pinned memory.
  struct Overlappable {
    std::uint64_t chain;
    std::uint64_t number;
    Origin origin;
    bool is_kernel;
    bool counted = false;
  };
  struct Extreme {
    std::uint64_t amount;
    Origin origin;
  };

  void add_in_kernel(std::string_view item, const report::Location& at, Origin launch,
                     std::uint64_t amount);
  void add_launch(const Work& work, const KernelCall& call);
  void add_copy(const Work& work, const Copy& copy);
  void find_overlaps(const Work& work, Origin origin, bool is_kernel);

  std::map<std::tuple<std::string, std::string, int, Origin>, std::uint64_t> amounts_;
  std::map<std::string_view, Extreme> extremes_;
  std::set<std::uint64_t> streams_;
  std::deque<Overlappable> recent_;
};

}  // namespace warpwise::cudart
