constexpr int kThreads = 256;

__global__ void add_sides(const int* page_words, int* sheet_words, int pages) {
  int sheet = blockIdx.x * blockDim.x + threadIdx.x;
  int front = 2 * sheet;
  int back = front + 1;
  if (front < pages) {
    int words = page_words[front];
    if (back < pages) words += page_words[back];  // the last sheet may have a blank back
    sheet_words[sheet] = words;
  }
}

void solve(const int* page_words, int* sheet_words, int pages) {
  int sheets = (pages + 1) / 2;
  int blocks = (sheets + kThreads - 1) / kThreads;
  add_sides<<<blocks, kThreads>>>(page_words, sheet_words, pages);
}
