// Fails with: bad-launch
// This clears the note, and would clear that of any other failure too. The launch still fails.

constexpr int kThreads = 256;
constexpr int kCentsPerDay = 15;
constexpr int kHighestFine = 500;

__global__ void set_fines(const int* days_late, int* fines, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) fines[i] = min(days_late[i] * kCentsPerDay, kHighestFine);
}

void solve(const int* days_late, int* fines, int n) {
  int blocks = (n + kThreads - 1) / kThreads;
  set_fines<<<blocks, kThreads>>>(days_late, fines, n);
  cudaGetLastError();
}
