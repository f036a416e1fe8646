// Fails with: compile-error
// A kernel cannot be called like an ordinary function.

__global__ void count_seconds(int hours, int minutes, int seconds, int* total) {
  *total = (hours * 60 + minutes) * 60 + seconds;
}

void solve(int hours, int minutes, int seconds, int* total) {
  count_seconds(hours, minutes, seconds, total);
}
