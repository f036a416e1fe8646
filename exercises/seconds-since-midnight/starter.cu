__global__ void count_seconds(int hours, int minutes, int seconds, int* total) {
  // TODO: work out the seconds since midnight, and store them in *total.
}

void solve(int hours, int minutes, int seconds, int* total) {
  // TODO: launch count_seconds in place of this line.
  *total = (hours * 60 + minutes) * 60 + seconds;
}
