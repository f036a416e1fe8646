#include "check.hpp"

void solve(float* heights, float* flows, int n, int steps);

void check(Case& test) {
  constexpr float kTimeStep = 0.9F;
  const int n = test.size("n");
  const int steps = test.size("steps");
  std::vector<float> height = test.random<float>(n, 1, 3);
  std::vector<float> flow = test.random<float>(n, -1, 1);
  flow.back() = 0;
  const auto heights = test.in_out("heights", height);
  const auto flows = test.in_out("flows", flow);
  test.call(solve, heights, flows, n, steps);

  for (int step = 0; step < steps; ++step) {
    for (int i = 0; i < n - 1; ++i) flow[i] += kTimeStep * (height[i] - height[i + 1]);
    for (int i = 0; i < n; ++i) height[i] += kTimeStep * ((i > 0 ? flow[i - 1] : 0) - flow[i]);
  }
  test.expect(heights, height, {1e-3, 0});
  test.expect(flows, flow, {1e-3, 0});
}
