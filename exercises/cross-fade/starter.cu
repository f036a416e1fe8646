__global__ void cross_fade(const int* a, const int* b, int* out, int n) {
  int weight = 0;
  int j = n;
  int previous = 0;
  for (int i = 0; i < n; ++i) {
    ++weight;
    --j;
    int muffled = (previous + a[i]) / 2;
    out[i] = (muffled * (n - weight) + b[j] * weight) / n;
    previous = a[i];
  }
}

void solve(const int* a, const int* b, int* out, int n) { cross_fade<<<1, 1>>>(a, b, out, n); }
