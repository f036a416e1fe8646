#include "check.hpp"

void solve(const int* starts, const int* dependents, int* waiting, int* rounds, int n);

void check(Case& test) {
  const int n = test.size("n");
  const int width = test.size("width");
  // The rounds are chosen first: `width` tasks to each, numbered in no order.
  std::vector<int> task_at(n);
  for (int i = 0; i < n; ++i) {
    const int other = test.pick<int>(0, i);
    task_at[i] = task_at[other];
    task_at[other] = i;
  }
  std::vector<int> expected(n);
  std::vector<int> counts(n);
  std::vector<std::vector<int>> waiters(n);
  for (int i = width; i < n; ++i) {
    const int task = task_at[i];
    const int earlier = i / width * width;
    expected[task] = i / width;
    // It waits for two tasks of the round before, which may be one, and for any earlier task.
    for (const int from : {earlier - width, earlier - width, 0}) {
      std::vector<int>& list = waiters[task_at[test.pick<int>(from, earlier - 1)]];
      if (!list.empty() && list.back() == task) continue;
      list.push_back(task);
      ++counts[task];
    }
  }
  std::vector<int> offsets(n + 1);
  std::vector<int> edges;
  for (int task = 0; task < n; ++task) {
    for (const int waiter : waiters[task]) edges.push_back(waiter);
    offsets[task + 1] = static_cast<int>(edges.size());
  }

  const auto starts = test.input("starts", offsets);
  const auto dependents = test.input("dependents", edges);
  const auto waiting = test.in_out("waiting", counts);
  const auto rounds = test.output<int>("rounds", n);
  test.call(solve, starts, dependents, waiting, rounds, n);
  test.expect(rounds, expected);
}
