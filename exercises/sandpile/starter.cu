__global__ void topple(const int* before, int* after, int width, int height) {
  // TODO: take one step.
}

void solve(int* grains, int* spare, int width, int height, int steps) {
  // TODO: launch enough threads, once for each step, and leave the result in `grains`.
  if (steps > 0) topple<<<1, 1>>>(grains, spare, width, height);
}
