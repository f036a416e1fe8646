// One check for every kind of memory, so that it is compiled once: ARRAYS chooses.
#include "check.hpp"

#include <cstdlib>

void solve(float* in, float* out, int n);

void check(Case& test) {
  const char* arrays = std::getenv("ARRAYS");
  const auto are = [=](const char* kind) { return arrays && std::strcmp(arrays, kind) == 0; };
  const Memory memory = are("host")      ? Memory::kHost
                        : are("pinned")  ? Memory::kPinned
                        : are("managed") ? Memory::kManaged
                                         : Memory::kDevice;
  const int n = test.size("n");
  const auto in = test.input("in", test.random<float>(are("no-input") ? 0 : n, 1, 9), memory);
  const auto out = test.output<float>("out", n + 1, memory);
  test.call(solve, in, out, n);

  std::vector<float> expected;
  for (int i = n - 1; i >= 0; --i) expected.push_back(are("no-input") ? i : in[i]);
  if (are("ignored")) return;
  if (are("read")) {
    std::vector<float> got = test.read(out);
    got.pop_back();
    if (got[0] < 0) test.fail("%d%% of it is negative", 100);
    return test.compare("the result", got, expected);
  }
  test.expect(out, expected, {0, 1e-5});
}
