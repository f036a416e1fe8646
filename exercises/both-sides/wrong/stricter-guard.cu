// Fails with: wrong-answer
// Nothing is read past the end now, but a last sheet with one page gets no total.

constexpr int kThreads = 256;

__global__ void add_sides(const int* page_words, int* sheet_words, int pages) {
  int sheet = blockIdx.x * blockDim.x + threadIdx.x;
  int front = 2 * sheet;
  int back = front + 1;
  if (back < pages) sheet_words[sheet] = page_words[front] + page_words[back];
}

void solve(const int* page_words, int* sheet_words, int pages) {
  int sheets = (pages + 1) / 2;
  int blocks = (sheets + kThreads - 1) / kThreads;
  add_sides<<<blocks, kThreads>>>(page_words, sheet_words, pages);
}
