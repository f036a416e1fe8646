#include "check.hpp"

void solve(const int* times, int* gaps, int races, int runners);

void check(Case& test) {
  const int races = test.size("races");
  const int runners = test.size("runners");
  const auto times =
      test.input("times", test.random<int>(races * runners, 1000, 9999)).columns(runners);
  const auto gaps = test.output<int>("gaps", races * runners).columns(runners);
  test.call(solve, times, gaps, races, runners);

  std::vector<int> expected(races * runners);
  for (int first = 0; first < races * runners; first += runners) {
    int best = times[first];
    for (int i = first; i < first + runners; ++i) best = times[i] < best ? times[i] : best;
    for (int i = first; i < first + runners; ++i) expected[i] = times[i] - best;
  }
  test.expect(gaps, expected);
}
