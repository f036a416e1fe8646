__global__ void count_seconds(int hours, int minutes, int seconds, int* total) {
  *total = (hours * 60 + minutes) * 60 + seconds;
}

void solve(int hours, int minutes, int seconds, int* total) {
  // There is one answer, so one thread is enough.
  count_seconds<<<1, 1>>>(hours, minutes, seconds, total);
}
