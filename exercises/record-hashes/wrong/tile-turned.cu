// Fails with: budget:bank_conflicts
// Turning the tile moves the conflicts from the second loop to the first.

constexpr int kWords = 32;
constexpr int kBlockSize = 64;

__global__ void hash_records(const unsigned* records, unsigned* hashes, int n) {
  __shared__ unsigned tile[kWords][kBlockSize];
  int first = blockIdx.x * kBlockSize;
  int count = min(kBlockSize, n - first);

  for (int i = threadIdx.x; i < count * kWords; i += kBlockSize) {
    tile[i % kWords][i / kWords] = records[first * kWords + i];
  }
  __syncthreads();

  int record = threadIdx.x;
  if (record >= count) return;
  unsigned hash = 0;
  for (int word = 0; word < kWords; ++word) hash = (hash ^ tile[word][record]) * 1000003;
  hashes[first + record] = hash;
}

void solve(const unsigned* records, unsigned* hashes, int n) {
  int blocks = (n + kBlockSize - 1) / kBlockSize;
  hash_records<<<blocks, kBlockSize>>>(records, hashes, n);
}
