constexpr int kThreads = 256;

__global__ void list_alarms(const int* pressures, int n, int limit, int* list, int room,
                            int* count) {
  // TODO: if this thread's sensor raises an alarm, count it, and list it if there is room.
}

void solve(const int* pressures, int n, int limit, int* list, int room, int* count) {
  // TODO: get the counter ready.
  int blocks = (n + kThreads - 1) / kThreads;
  list_alarms<<<blocks, kThreads>>>(pressures, n, limit, list, room, count);
}
