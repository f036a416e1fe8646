// Data that passes between threads through flags, locks and fences.
#include <cooperative_groups.h>
#include <cuda_pipeline.h>

#include <cuda/atomic>
#include <cuda/barrier>

#include "cases.cuh"

using Flag = cuda::atomic_ref<int, cuda::thread_scope_device>;

// case writer_lacks_fence: error race (__threadfence())
__global__ void writer_lacks_fence(Buffers b) {
  volatile int* const flag = b.zeros;
  if (blockIdx.x == 0) {
    b.data[0] = 7;  // <-
    if (kFixed) __threadfence();
    *flag = 1;
  } else {
    while (*flag == 0) continue;
    __threadfence();
    b.fresh[0] = b.data[0];  // <-
  }
}

// case fence_for_a_block_only: error race (two blocks)
__global__ void fence_for_a_block_only(Buffers b) {
  if (blockIdx.x == 0) {
    b.data[0] = 7;  // <-
    kFixed ? __threadfence() : __threadfence_block();
    atomicExch(b.zeros, 1);
  } else {
    while (atomicAdd(b.zeros, 0) == 0) continue;
    __threadfence();
    b.fresh[0] = b.data[0];  // <-
  }
}

// case reader_is_relaxed: error race (two blocks)
__global__ void reader_is_relaxed(Buffers b) {
  const Flag flag(b.zeros[0]);
  if (blockIdx.x == 1) {
    b.data[0] = 7;  // <-
    flag.store(1, cuda::memory_order_release);
  } else {
    while (flag.load(kFixed ? cuda::memory_order_acquire : cuda::memory_order_relaxed) == 0)
      continue;
    b.fresh[0] = b.data[0];  // <-
  }
}

// case atomic_on_one_side_only: error race (two blocks)
__global__ void atomic_on_one_side_only(Buffers b) {
  const Flag total(b.zeros[0]);
  total.fetch_add(1, cuda::memory_order_relaxed);            // <-
  b.fresh[blockIdx.x] = kFixed ? total.load() : b.zeros[0];  // <-
}

// case written_after_the_flag: error race (two blocks)
__global__ void written_after_the_flag(Buffers b) {
  const Flag flag(b.zeros[0]);
  if (blockIdx.x == 0) {
    b.data[threadIdx.x] = 7;  // <-
    if (kFixed) __syncthreads();
    if (threadIdx.x == 0) flag.store(1, cuda::memory_order_release);
  } else {
    while (threadIdx.x == 0 && flag.load(cuda::memory_order_acquire) == 0) continue;
    __syncthreads();
    b.fresh[threadIdx.x] = b.data[threadIdx.x];  // <-
  }
}

// case last_block_lacks_fence: warning race (after the atomic too)
__global__ void last_block_lacks_fence(Buffers b) {
  __shared__ bool is_last;
  b.fresh[blockIdx.x * blockDim.x + threadIdx.x] = 1;  // <-
  __threadfence();
  __syncthreads();
  if (threadIdx.x == 0) is_last = atomicAdd(b.zeros, 1) == static_cast<int>(gridDim.x) - 1;
  __syncthreads();
  if (!is_last) return;
  if (kFixed) __threadfence();
  int sum = 0;
  for (unsigned i = 0; i < gridDim.x * blockDim.x; ++i) sum += b.fresh[i];  // <-
  b.data[threadIdx.x] = sum;
}

// case counter_reset_too_early: error race (two blocks)
__global__ void counter_reset_too_early(Buffers b) {
  const int ticket = atomicAdd(b.zeros, 1);        // <-
  if (ticket == (kFixed ? 4 : 3)) b.zeros[0] = 0;  // <-
}

// case last_lane_resets_the_counter: correct
__global__ void last_lane_resets_the_counter(Buffers b) {
  b.fresh[threadIdx.x] = 1;
  __threadfence();
  if (atomicAdd(b.zeros, 1) != static_cast<int>(blockDim.x) - 1) return;
  __threadfence();
  b.zeros[0] = 0;
  for (unsigned i = 0; i < blockDim.x; ++i) b.data[0] += b.fresh[i];
}

// case two_locks_for_one_counter: error race (two blocks)
__global__ void two_locks_for_one_counter(Buffers b) {
  int* const lock = &b.zeros[kFixed ? 0 : blockIdx.x % 2];
  while (atomicCAS(lock, 0, 1) != 0) continue;
  __threadfence();
  ++b.data[0];  // <-
  __threadfence();
  atomicExch(lock, 0);
}

// case lock_without_fences: error race (A lock needs __threadfence())
__global__ void lock_without_fences(Buffers b) {
  while (atomicCAS(b.zeros, 0, 1) != 0) continue;
  if (kFixed) __threadfence();
  ++b.data[0];  // <-
  if (kFixed) __threadfence();
  atomicExch(b.zeros, 0);
}

// case chain_of_blocks: correct
__global__ void chain_of_blocks(Buffers b) {
  if (threadIdx.x == 0) {
    while (blockIdx.x > 0 && Flag(b.zeros[blockIdx.x - 1]).load(cuda::memory_order_acquire) == 0)
      continue;
  }
  __syncthreads();
  // Every earlier block comes before this one, not only the one whose flag it read.
  b.fresh[blockIdx.x * blockDim.x + threadIdx.x] = blockIdx.x == 0 ? 1 : b.fresh[threadIdx.x];
  __syncthreads();
  if (threadIdx.x == 0) Flag(b.zeros[blockIdx.x]).store(1, cuda::memory_order_release);
}

// case one_grid_sync_of_two: error race (rotate_in_place)
__global__ void rotate_in_place(int* data) {
  const auto grid = cooperative_groups::this_grid();
  for (int round = 0; round < 3; ++round) {
    const int next = data[(grid.thread_rank() + 1) % grid.size()];  // <-
    grid.sync();
    data[grid.thread_rank()] = next;  // <-
    if (kFixed) grid.sync();
  }
}

void one_grid_sync_of_two(Buffers b) {
  void* arguments[] = {&b.data};
  cudaLaunchCooperativeKernel(reinterpret_cast<void*>(rotate_in_place), 4, 64, arguments);
}

// case arrives_too_early: error race (tile[)
__global__ void arrives_too_early(Buffers b) {
#pragma nv_diag_suppress static_var_with_dynamic_init
  __shared__ cuda::barrier<cuda::thread_scope_block> barrier;
  __shared__ int tile[64];
  if (threadIdx.x == 0) init(&barrier, 64);
  __syncthreads();
  if (kFixed) tile[threadIdx.x] = 1;
  auto token = barrier.arrive();
  if (!kFixed) tile[threadIdx.x] = 1;  // <-
  barrier.wait(static_cast<decltype(token)&&>(token));
  b.zeros[threadIdx.x] = tile[63 - threadIdx.x];  // <-
}

// case copy_awaited_after_the_barrier: error race (tile[)
__global__ void copy_awaited_after_the_barrier(Buffers b) {
  __shared__ int tile[64];
  __pipeline_memcpy_async(&tile[threadIdx.x], &b.data[threadIdx.x], 4);  // <-
  __pipeline_commit();
  __syncthreads();
  __pipeline_wait_prior(0);
  if (kFixed) __syncthreads();
  b.zeros[threadIdx.x] = tile[63 - threadIdx.x];  // <-
}

// case copy_never_awaited: error uninitialized (tile)
__global__ void copy_never_awaited(Buffers b) {
  __shared__ int tile[64];
  __pipeline_memcpy_async(&tile[threadIdx.x], &b.data[threadIdx.x], sizeof(int));
  __pipeline_commit();
  if (kFixed) __pipeline_wait_prior(0);
  __syncthreads();
  b.zeros[threadIdx.x] = tile[63 - threadIdx.x];  // <-
}

int main(int, char** argv) {
  return run_case(argv[1],
                  {KERNEL(writer_lacks_fence, 2, 1), KERNEL(fence_for_a_block_only, 2, 1),
                   KERNEL(reader_is_relaxed, 2, 1), KERNEL(atomic_on_one_side_only, 2, 1),
                   KERNEL(written_after_the_flag, 2, 64), KERNEL(last_block_lacks_fence, 5, 64),
                   KERNEL(counter_reset_too_early, 5, 1), KERNEL(two_locks_for_one_counter, 4, 40),
                   KERNEL(last_lane_resets_the_counter, 1, 32), KERNEL(lock_without_fences, 4, 1),
                   KERNEL(chain_of_blocks, 20, 64), HOST(one_grid_sync_of_two),
                   KERNEL(arrives_too_early, 1, 64), KERNEL(copy_awaited_after_the_barrier, 1, 64),
                   KERNEL(copy_never_awaited, 1, 64)});
}
