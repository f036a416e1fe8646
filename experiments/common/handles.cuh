// Streams, events and pinned memory that free themselves.
#pragma once

#include <cstddef>
#include <memory>

#include "../../patterns/common/error.cuh"

namespace experiment {

template <class Handle, cudaError_t (*create)(Handle*, unsigned), cudaError_t (*destroy)(Handle)>
class Owned {
 public:
  Owned() : Owned(0) {}
  explicit Owned(unsigned flags) {
    ladder::cuda_check(create(&handle_, flags), "creating a stream or an event");
  }
  Owned(const Owned&) = delete;
  Owned& operator=(const Owned&) = delete;
  ~Owned() { destroy(handle_); }

  operator Handle() const { return handle_; }

 private:
  Handle handle_ = nullptr;
};

using Stream = Owned<cudaStream_t, cudaStreamCreateWithFlags, cudaStreamDestroy>;
using Event = Owned<cudaEvent_t, cudaEventCreateWithFlags, cudaEventDestroy>;

template <class T>
std::shared_ptr<T[]> pinned_array(std::size_t n) {
  T* memory = nullptr;
  ladder::cuda_check(cudaMallocHost(&memory, n * sizeof(T)), "pinning host memory");
  return {memory, cudaFreeHost};
}

}  // namespace experiment
