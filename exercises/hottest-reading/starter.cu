__global__ void find_hottest(const float* readings, int n, int* hottest) {
  int best = 0;
  for (int i = 1; i < n; ++i) {
    if (readings[i] > readings[best]) best = i;
  }
  *hottest = best;
}

void solve(const float* readings, int n, int* hottest) {
  find_hottest<<<1, 1>>>(readings, n, hottest);
}
