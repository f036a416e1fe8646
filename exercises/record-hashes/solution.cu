// One word of padding in each row of the tile spreads a column over all the banks.

constexpr int kWords = 32;      // in a record
constexpr int kBlockSize = 64;  // threads, and so records, in a block

__global__ void hash_records(const unsigned* records, unsigned* hashes, int n) {
  __shared__ unsigned tile[kBlockSize][kWords + 1];  // the last word of a row is never used
  int first = blockIdx.x * kBlockSize;
  int count = min(kBlockSize, n - first);

  for (int i = threadIdx.x; i < count * kWords; i += kBlockSize) {
    tile[i / kWords][i % kWords] = records[first * kWords + i];
  }
  __syncthreads();

  int record = threadIdx.x;
  if (record >= count) return;
  unsigned hash = 0;
  for (int word = 0; word < kWords; ++word) hash = (hash ^ tile[record][word]) * 1000003;
  hashes[first + record] = hash;
}

void solve(const unsigned* records, unsigned* hashes, int n) {
  int blocks = (n + kBlockSize - 1) / kBlockSize;
  hash_records<<<blocks, kBlockSize>>>(records, hashes, n);
}
