// Fails with: host-access
// The kernel would change only its copy, and the host cannot even read *total to make one.

#include <cstdio>

__global__ void count_seconds(int hours, int minutes, int seconds, int total) {
  total = (hours * 60 + minutes) * 60 + seconds;
  printf("%d\n", total);
}

void solve(int hours, int minutes, int seconds, int* total) {
  count_seconds<<<1, 1>>>(hours, minutes, seconds, *total);
}
