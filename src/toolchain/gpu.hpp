// Asks the driver for a card, and says what to do if there is none to be had.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace warpwise::toolchain {

struct Gpu {
  std::string name;
  int compute_capability = 0;  // 90 for 9.0
  int driver_version = 0;      // the newest CUDA that its driver knows: 12040 for 12.4
};

struct GpuSearch {
  std::optional<Gpu> gpu;
  std::string advice;       // without a card: why, and what to do
  bool is_a_fault = false;  // a card seems to be there, and cannot be used
};

// For the card that a CUDA program would use.
GpuSearch look_for_gpu(const std::filesystem::path& pci_devices = "/sys/bus/pci/devices");

inline std::optional<Gpu> find_gpu() { return look_for_gpu().gpu; }

// Throws an Error that says what to do, if the card's driver cannot run this CUDA's programs.
void check_driver(const Gpu& gpu, int cuda_major);

}  // namespace warpwise::toolchain
