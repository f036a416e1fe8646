#include "check.hpp"

void solve(const int* urgency, int* order, int n);

void check(Case& test) {
  constexpr int kLevels = 5;
  const int n = test.size("n");
  const auto urgency = test.input("urgency", test.random<int>(n, 0, kLevels - 1));
  const auto order = test.output<int>("order", n);
  test.call(solve, urgency, order, n);

  std::vector<int> expected;
  for (int level = 0; level < kLevels; ++level) {
    for (int patient = 0; patient < n; ++patient) {
      if (urgency[patient] == level) expected.push_back(patient);
    }
  }
  test.expect(order, expected);
}
