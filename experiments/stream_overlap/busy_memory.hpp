// CPU threads that compete with the GPU's copies for the host's memory, for as long as they live.
#pragma once

#include <atomic>
#include <cstring>
#include <thread>
#include <vector>

class BusyMemory {
 public:
  // Returns when every thread is at work on its own `bytes`.
  BusyMemory(int threads, std::size_t bytes) {
    for (int i = 0; i < threads; ++i) threads_.emplace_back([this, bytes] { churn(bytes); });
    while (started_ < threads) std::this_thread::yield();
  }
  BusyMemory(const BusyMemory&) = delete;
  BusyMemory& operator=(const BusyMemory&) = delete;
  ~BusyMemory() {
    stopping_ = true;
    for (std::thread& thread : threads_) thread.join();
  }

 private:
  void churn(std::size_t bytes) {
    std::vector<char> memory(bytes);
    char* volatile data = memory.data();  // so that the compiler keeps a copy that nobody reads
    ++started_;
    while (!stopping_) std::memcpy(data, data + bytes / 2, bytes / 2);
  }

  std::atomic<int> started_ = 0;
  std::atomic<bool> stopping_ = false;
  std::vector<std::thread> threads_;
};
