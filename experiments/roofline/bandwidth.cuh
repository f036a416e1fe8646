// The sloping roofs: how fast a card reads an array again and again, by its size.
#pragma once

#include "../common/kernels.cuh"

namespace experiment {

inline constexpr unsigned kBlockSize = 256;
inline constexpr unsigned kLoadsPerThread = 16;
inline constexpr unsigned kVectorsPerTile = kLoadsPerThread * kBlockSize;

// A block reads one tile. Each thread checks its own sum, which keeps stores out of the
// measurement, and one of them reports it, so that silence is not taken for success.
__global__ void read_tiles(const uint4* array, unsigned tiles, unsigned* reports, unsigned* wrong) {
  const unsigned tile = blockIdx.x % tiles;
  const uint4* first = &array[tile * kVectorsPerTile + threadIdx.x];
  unsigned sum = 0;
#pragma unroll
  for (unsigned k = 0; k < kLoadsPerThread; ++k) {
    const uint4 vector = first[k * kBlockSize];
    sum += vector.x + vector.y + vector.z + vector.w;
  }
  if (sum != 4 * kLoadsPerThread * (tile + 1)) atomicAdd(wrong, 1);
  if (threadIdx.x == 0) reports[blockIdx.x] = sum;
}

inline void measure_bandwidths(Lab& lab) {
  constexpr std::size_t kTileBytes = kVectorsPerTile * sizeof(uint4);
  const unsigned most_tiles = lab.fitting(lab.sized<std::size_t>(1 << 30, kTileBytes)) / kTileBytes;
  const unsigned blocks = lab.sized(1u << 16, 1u);
  const DeviceArray<uint4> array(most_tiles * kVectorsPerTile);
  ladder::upload(array.data(), most_tiles * kVectorsPerTile, [](std::size_t i) {
    const unsigned value = i / kVectorsPerTile + 1;
    return uint4{value, value, value, value};
  });
  const DeviceArray<unsigned> reports(blocks), wrong(1);

  const auto measure = [&](unsigned tiles) {
    const Samples times = lab.time_on_device([&] {
      read_tiles<<<blocks, kBlockSize>>>(array.data(), tiles, reports.data(), wrong.data());
    });
    require(wrong.values()[0] == 0, "every thread's sum is right");
    const auto expected = [=](unsigned block) { return 4 * kLoadsPerThread * (block % tiles + 1); };
    check_and_clear(reports.data(), blocks, expected, "the sums");
    lab.record({{"bandwidth by size", "GB/s"}, "loads", {"size", "bytes"}},
               1.0 * tiles * kTileBytes, billions_per_second(1.0 * blocks * kTileBytes, times));
  };
  for (unsigned tiles = 1; tiles <= most_tiles; tiles *= 2) {
    measure(tiles);
    const std::size_t mib = tiles * kTileBytes >> 20;
    if (mib >= 16 && mib <= 64 && tiles < most_tiles) measure(tiles / 2 * 3);
  }
}

}  // namespace experiment
