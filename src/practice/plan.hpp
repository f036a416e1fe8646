// What the grader tells the referee, on its standard input. Both come from one build.
#pragma once

#include <cstdint>
#include <istream>
#include <ostream>
#include <string>
#include <utility>
#include <vector>

namespace warpwise::practice {

// A finding of this kind blames the check, and not the learner.
inline constexpr const char* kBrokenCheck = "broken-check";

// The referee prints this before each case.
inline constexpr char kCaseMark = '\x1e';

using Sizes = std::vector<std::pair<std::string, int>>;

struct PlannedCall {
  Sizes sizes;
  std::uint64_t seed = 0;  // of its data
};

struct Plan {
  std::string token;
  std::uint64_t step_limit = 0;
  unsigned poison = 0;  // which garbage the outputs start with
  bool skip_kernels = false;
  std::vector<PlannedCall> calls;

  [[nodiscard]] std::string token_for(const PlannedCall& call) const {
    return token + std::to_string(call.seed);
  }
};

inline std::ostream& operator<<(std::ostream& out, const Plan& plan) {
  out << plan.token << ' ' << plan.step_limit << ' ' << plan.poison << ' ' << plan.skip_kernels;
  for (const PlannedCall& call : plan.calls) {
    out << '\n' << call.seed << ' ' << call.sizes.size();
    for (const auto& [name, value] : call.sizes) out << ' ' << name << ' ' << value;
  }
  return out;
}

inline std::istream& operator>>(std::istream& in, Plan& plan) {
  in >> plan.token >> plan.step_limit >> plan.poison >> plan.skip_kernels;
  std::size_t count = 0;
  for (PlannedCall call; in >> call.seed >> count; plan.calls.push_back(call)) {
    call.sizes.resize(count);
    for (auto& [name, value] : call.sizes) in >> name >> value;
  }
  return in;
}

}  // namespace warpwise::practice
