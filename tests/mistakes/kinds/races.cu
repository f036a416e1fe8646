// Races that barriers, atomics and the order of streams put right.
#include "cases.cuh"

// case read_after_write: error race (put __syncthreads() between lines)
__global__ void read_after_write(Buffers b) {
  __shared__ int tile[128];
  tile[threadIdx.x] = b.data[threadIdx.x];  // <-
  if (kFixed) __syncthreads();
  b.zeros[threadIdx.x] = tile[(threadIdx.x + 1) % 128];  // <-
}

// case write_after_read: error race (before the loop comes round)
__global__ void write_after_read(Buffers b) {
  __shared__ int left[64], right[64];
  int sum = 0;
  for (int base = 0; base < b.data[256]; base += 64) {
    left[threadIdx.x] = b.data[base + threadIdx.x];       // <-
    right[threadIdx.x] = b.data[base + 2 * threadIdx.x];  // <-
    __syncthreads();
    for (int k = 0; k < 64; ++k) sum += left[k] * right[k];  // <-
    if (kFixed) __syncthreads();
  }
  b.zeros[threadIdx.x] = sum;
}

// case write_after_read_unrolled: error race (before the loop comes round)
__global__ void write_after_read_unrolled(Buffers b) {
  __shared__ int tile[64];
#pragma unroll
  for (int round = 0; round < 2; ++round) {
    tile[threadIdx.x] = round;  // <-
    __syncthreads();
    b.zeros[64 * round + threadIdx.x] = tile[63 - threadIdx.x];  // <-
    if (kFixed) __syncthreads();
  }
}

// case two_dynamic_arrays: error race (start at one address)
__global__ void fill_two_arrays(Buffers b) {
  extern __shared__ int first[];
  extern __shared__ int second[];
  first[threadIdx.x] = 1;                         // <-
  second[(kFixed ? 127 : 63) - threadIdx.x] = 2;  // <-
  __syncthreads();
  b.zeros[threadIdx.x] = first[threadIdx.x];
}

void two_dynamic_arrays(Buffers b) { fill_two_arrays<<<1, 64, 128 * sizeof(int)>>>(b); }

// case write_after_write: error race (an element of its own)
__global__ void write_after_write(Buffers b) {
  b.zeros[threadIdx.x + (kFixed ? blockIdx.x * blockDim.x : 0)] = blockIdx.x;  // <-
}

// case lanes_of_one_store: error race (two threads)
__global__ void lanes_of_one_store(Buffers b) {
  b.zeros[kFixed ? threadIdx.x : threadIdx.x / 2] = threadIdx.x;  // <-
}

// case rows_overlap_in_a_tile: error race (an element of its own, or let)
__global__ void rows_overlap_in_a_tile(Buffers b) {
  __shared__ int tile[64];
  tile[threadIdx.x / 32 * (kFixed ? 32 : 31) + threadIdx.x % 32] = threadIdx.x;  // <-
  __syncthreads();
  b.zeros[threadIdx.x] = tile[threadIdx.x / 2];
}

// case same_value: warning race (the same value)
__global__ void same_value(Buffers b) {
  if (!kFixed || blockIdx.x + threadIdx.x == 0) b.zeros[0] = 1;  // <-
}

// case in_place_across_blocks: error race (no barrier reaches across blocks)
__global__ void in_place_across_blocks(Buffers b) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  const int next = b.data[i + 1];  // <-
  __syncthreads();
  (kFixed ? b.zeros : b.data)[i] = next;  // <-
}

// case harmless_read: error race (cuda::atomic_ref)
__global__ void harmless_read(Buffers b) {
  const int value = blockIdx.x * blockDim.x + threadIdx.x;
  if (kFixed || b.zeros[0] < value) {  // <-
    atomicMax(b.zeros, value);         // <-
  }
}

// case in_place_in_one_block: error race (if several blocks can share these elements, split)
__global__ void in_place_in_one_block(Buffers b) {
  const int first = b.data[1];                                             // <-
  (kFixed ? b.zeros : b.data)[threadIdx.x] = b.data[threadIdx.x] - first;  // <-
}

// case update_over_two_lines: error race (update it with an atomic)
__global__ void update_over_two_lines(Buffers b) {
  int* const count = &b.zeros[kFixed ? threadIdx.x : 0];
  const int old = *count;  // <-
  *count = old + 1;        // <-
}

// case counter_read_again: error race (use the value that the atomic returns: by the time)
__global__ void counter_read_again(Buffers b) {
  const int ticket = atomicAdd(b.zeros, 1);                // <-
  b.data[kFixed ? ticket : b.zeros[0] - 1] = b.data[256];  // <-
}

// case test_then_add: error race (while another updates it atomically)
__global__ void test_then_add(Buffers b) {
  if (kFixed || b.zeros[0] < 40) atomicAdd(b.zeros, 1);  // <-
}

// case test_then_swap: error race (Let one atomic do the whole step)
__global__ void test_then_swap(Buffers b) {
  const int bid = b.data[threadIdx.x];
  if (kFixed) atomicMax(b.zeros, bid);
  if (!kFixed && bid > b.zeros[0]) atomicExch(b.zeros, bid);  // <-
}

// case zeroed_without_barrier: error race (use count with no barrier)
__global__ void zeroed_without_barrier(Buffers b) {
  __shared__ int count;
  if (threadIdx.x == 0) count = 0;  // <-
  if (kFixed) __syncthreads();
  atomicAdd(&count, 1);  // <-
  __syncthreads();
  b.zeros[threadIdx.x] = count;
}

// case read_before_all_have_added: error race (bins[)
__global__ void read_before_all_have_added(Buffers b) {
  __shared__ int bins[64];
  bins[threadIdx.x] = 0;
  __syncthreads();
  atomicAdd(&bins[threadIdx.x / 2 * 2], 1);  // <-
  if (kFixed) __syncthreads();
  b.zeros[threadIdx.x] = bins[threadIdx.x];  // <-
}

// case total_read_too_early: error race (all the updates, put __sync)
__global__ void total_read_too_early(Buffers b) {
  __shared__ int total;
  if (threadIdx.x == 0) total = 0;
  __syncthreads();
  atomicAdd(&total, b.data[threadIdx.x]);  // <-
  if (kFixed) __syncthreads();
  b.zeros[threadIdx.x] = total;  // <-
}

// case block_atomic_across_blocks: error race (only within a block)
__global__ void block_atomic_across_blocks(Buffers b) {
  atomicAdd_block(&b.zeros[kFixed ? blockIdx.x : 0], 1);  // <-
}

// case lanes_in_step: error race (__syncwarp())
__global__ void lanes_in_step(Buffers b) {
  __shared__ int tile[32];
  tile[threadIdx.x] = b.data[threadIdx.x];  // <-
  if (kFixed) __syncwarp();
  b.zeros[threadIdx.x] = tile[threadIdx.x ^ 1];  // <-
}

// case half_warps: error race (tile[)
__global__ void half_warps(Buffers b) {
  __shared__ int tile[32];
  tile[threadIdx.x] = b.data[threadIdx.x];  // <-
  __syncwarp(threadIdx.x < 16 ? 0x0000ffff : 0xffff0000);
  b.zeros[threadIdx.x] = tile[threadIdx.x ^ (kFixed ? 8 : 16)];  // <-
}

// case syncwarp_for_a_block: error race (put __syncthreads())
__global__ void syncwarp_for_a_block(Buffers b) {
  __shared__ int tile[64];
  tile[threadIdx.x] = b.data[threadIdx.x];  // <-
  __syncwarp();
  b.zeros[threadIdx.x] = tile[threadIdx.x ^ (kFixed ? 16 : 32)];  // <-
}

// case volatile_lanes: warning race (through volatile)
__global__ void volatile_lanes(Buffers b) {
  __shared__ volatile int tile[64];
  tile[threadIdx.x] = 1;
  tile[threadIdx.x + 32] = 1;
  __syncthreads();
  for (int step = 16; step > 0; step /= 2) {
    const int other = tile[threadIdx.x + step];  // <-
    if (kFixed) __syncwarp();
    tile[threadIdx.x] = other + 1;  // <-
    if (kFixed) __syncwarp();
  }
  b.zeros[threadIdx.x] = tile[threadIdx.x];
}

// case byte_within_a_word: error race (two threads)
__global__ void byte_within_a_word(Buffers b) {
  const int word = b.data[threadIdx.x];  // <-
  if (kFixed) __syncthreads();
  reinterpret_cast<char*>(b.data)[threadIdx.x] = static_cast<char>(word + 1);  // <-
}

// case named_barrier: error race (tile[)
__global__ void named_barrier(Buffers b) {
  __shared__ int tile[32];
  const int warp = threadIdx.x / 32;
  if (warp == 0) {
    tile[threadIdx.x] = 1;  // <-
    asm volatile("bar.arrive 1, 64;" ::: "memory");
  }
  if (warp == 1) asm volatile("bar.sync 1, 64;" ::: "memory");
  if (warp == (kFixed ? 1 : 2)) b.zeros[threadIdx.x] = tile[threadIdx.x % 32];  // <-
}

// case late_write_after_many_reads: error race (two blocks)
__global__ void late_write_after_many_reads(Buffers b) {
  int sum = blockIdx.x == 0 ? b.data[4000] : 0;  // <-
  for (int i = 0; i < 3000; ++i) sum += b.data[i + threadIdx.x];
  b.zeros[blockIdx.x * 32 + threadIdx.x] = sum;
  if (blockIdx.x == 3 && threadIdx.x == 0) b.data[kFixed ? 4001 : 4000] = sum;  // <-
}

// case compare_and_swap_loop: correct
__global__ void compare_and_swap_loop(Buffers b) {
  int old = b.zeros[0];
  for (int assumed = old + 1; assumed != old;) {
    assumed = old;
    old = atomicCAS(b.zeros, assumed, assumed * 3 + 1);
  }
}

// case neighbouring_bytes: correct
__global__ void neighbouring_bytes(Buffers b) {
  char* const bytes = reinterpret_cast<char*>(b.data) + 3 * (blockIdx.x * blockDim.x + threadIdx.x);
  for (int i = 0; i < 3; ++i) ++bytes[i];
}

// case two_streams: error race (cudaStreamWaitEvent)
__global__ void produce(int* to) {
  to[threadIdx.x] = 1;  // <-
}

__global__ void consume(const int* from, int* to) {
  to[threadIdx.x] = from[threadIdx.x];  // <-
}

void two_streams(Buffers b) {
  cudaStream_t first, second;
  cudaEvent_t produced;
  cudaStreamCreate(&first);
  cudaStreamCreate(&second);
  cudaEventCreate(&produced);
  produce<<<1, 64, 0, first>>>(b.data);
  cudaEventRecord(produced, first);
  consume<<<1, 64, 0, first>>>(b.data, b.zeros);
  if (kFixed) cudaStreamWaitEvent(second, produced);
  consume<<<1, 64, 0, second>>>(b.data, b.fresh);
}

// case copy_in_another_stream: error race (a copy and twice use)
__global__ void twice(const int* from, int* to) {
  to[threadIdx.x] = 2 * from[threadIdx.x];  // <-
}

void copy_in_another_stream(Buffers b) {
  cudaStream_t copies, kernels;
  cudaStreamCreate(&copies);
  cudaStreamCreate(&kernels);
  cudaMemcpyAsync(b.fresh, b.data, 1000, cudaMemcpyDefault, copies);  // <-
  twice<<<1, 64, 0, kFixed ? copies : kernels>>>(b.fresh, b.zeros);
}

// case result_fetched_too_early: error race (a copy and count_up use)
__global__ void count_up(int* to) {
  to[threadIdx.x] = threadIdx.x;  // <-
}

void result_fetched_too_early(Buffers b) {
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, kFixed ? cudaStreamDefault : cudaStreamNonBlocking);
  count_up<<<1, 64, 0, stream>>>(b.zeros);
  cudaMemcpyAsync(b.data, b.zeros, 256, cudaMemcpyDefault);  // <-
}

// case streams_ordered_by_the_host: correct
void streams_ordered_by_the_host(Buffers b) {
  cudaStream_t streams[3];
  for (cudaStream_t& stream : streams) cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  produce<<<1, 64, 0, streams[2]>>>(b.data + 64);
  produce<<<1, 64, 0, streams[0]>>>(b.data);
  cudaStreamSynchronize(streams[0]);
  consume<<<1, 64, 0, streams[1]>>>(b.data, b.zeros);
}

// case missing_edge: error race (different nodes of a graph)
__global__ void fill_in(int* to) {
  to[threadIdx.x] = 1;  // <-
}

// The node that is waited for comes later than the one that is not, which must not stand for both.
void missing_edge(Buffers b) {
  cudaGraph_t graph;
  cudaGraphNode_t fills[2], copy;
  cudaGraphCreate(&graph, 0);
  for (int i = 0; i < 2; ++i) {
    int* half = b.zeros + 64 * i;
    void* arguments[] = {&half};
    const cudaKernelNodeParams launch = {
        reinterpret_cast<void*>(fill_in), 1, 64, 0, arguments, nullptr};
    cudaGraphAddKernelNode(&fills[i], graph, nullptr, 0, &launch);
  }
  cudaGraphAddMemcpyNode1D(&copy, graph, kFixed ? fills : fills + 1, kFixed ? 2 : 1, b.data,
                           b.zeros, 512, cudaMemcpyDefault);
  cudaGraphExec_t executable;
  cudaGraphInstantiate(&executable, graph, 0);
  for (int i = 0; i < 2; ++i) cudaGraphLaunch(executable, nullptr);
}

int main(int, char** argv) {
  return run_case(argv[1], {KERNEL(read_after_write, 1, 128),
                            KERNEL(write_after_read, 1, 64),
                            KERNEL(write_after_read_unrolled, 1, 64),
                            HOST(two_dynamic_arrays),
                            KERNEL(write_after_write, 2, 64),
                            KERNEL(lanes_of_one_store, 1, 32),
                            KERNEL(rows_overlap_in_a_tile, 1, 64),
                            KERNEL(same_value, 3, 64),
                            KERNEL(in_place_across_blocks, 3, 64),
                            KERNEL(harmless_read, 2, 64),
                            KERNEL(in_place_in_one_block, 1, 64),
                            KERNEL(update_over_two_lines, 1, 32),
                            KERNEL(counter_read_again, 1, 64),
                            KERNEL(test_then_add, 1, 64),
                            KERNEL(test_then_swap, 1, 64),
                            KERNEL(zeroed_without_barrier, 1, 64),
                            KERNEL(read_before_all_have_added, 1, 64),
                            KERNEL(total_read_too_early, 1, 64),
                            KERNEL(block_atomic_across_blocks, 2, 64),
                            KERNEL(lanes_in_step, 1, 32),
                            KERNEL(half_warps, 1, 32),
                            KERNEL(syncwarp_for_a_block, 1, 64),
                            KERNEL(volatile_lanes, 1, 32),
                            KERNEL(byte_within_a_word, 1, 64),
                            KERNEL(named_barrier, 1, 96),
                            KERNEL(late_write_after_many_reads, 4, 32),
                            KERNEL(compare_and_swap_loop, 3, 64),
                            KERNEL(neighbouring_bytes, 3, 33),
                            HOST(two_streams),
                            HOST(copy_in_another_stream),
                            HOST(result_fetched_too_early),
                            HOST(streams_ordered_by_the_host),
                            HOST(missing_edge)});
}
