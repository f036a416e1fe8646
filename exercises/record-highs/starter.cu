__global__ void find_records(const int* levels, int* records, int n) {
  int record = levels[0];
  for (int day = 0; day < n; ++day) {
    record = max(record, levels[day]);
    records[day] = record;
  }
}

void solve(const int* levels, int* records, int n) { find_records<<<1, 1>>>(levels, records, n); }
