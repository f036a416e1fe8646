// All of a thread's counters lie in one bank, which no other lane of its warp uses.

constexpr int kLetters = 26;
constexpr int kBlockSize = 128;

__global__ void find_commonest(const int* letters, int* commonest, int n, int length) {
  __shared__ int counts[kLetters][kBlockSize];
  int t = threadIdx.x;
  int message = blockIdx.x * kBlockSize + t;
  if (message >= n) return;

  // No thread looks at another's counters, so there is no need for a barrier.
  for (int letter = 0; letter < kLetters; ++letter) counts[letter][t] = 0;
  for (int k = 0; k < length; ++k) ++counts[letters[k * n + message]][t];

  int best = 0;
  for (int letter = 1; letter < kLetters; ++letter) {
    if (counts[letter][t] > counts[best][t]) best = letter;
  }
  commonest[message] = best;
}

void solve(const int* letters, int* commonest, int n, int length) {
  int blocks = (n + kBlockSize - 1) / kBlockSize;
  find_commonest<<<blocks, kBlockSize>>>(letters, commonest, n, length);
}
