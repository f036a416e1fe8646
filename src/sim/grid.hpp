// What all blocks of one launch share. Nothing in it changes while they run.
#pragma once

#include <vector>

#include "sim/device.hpp"
#include "sim/kernel.hpp"
#include "sim/launch_config.hpp"
#include "sim/observer.hpp"
#include "sim/program.hpp"
#include "sim/special_registers.hpp"

namespace warpwise::sim {

struct Grid {
  Grid(Device& on, const Kernel& kernel, LaunchConfig launch, std::vector<Observer*> watchers);
  Grid(const Grid&) = delete;
  Grid& operator=(const Grid&) = delete;
  ~Grid();

  [[nodiscard]] LaneOrder lane_order(const WarpId& warp, u32 site) const;

  LaunchRegisters registers{};
  Device& device;
  const Program& program;
  LaunchConfig config;
  std::vector<Observer*> observers;
  bool stepwise;  // some observer wants to hear of every instruction
  u64 seed;       // differs from launch to launch; 0 keeps the natural order
  std::vector<WarpRegisters> warp_registers;
  LaneStorage parameter_registers;
  Address workspace = 0;
};

// The numbers below `count`, shuffled unless the seed is 0. The same on every platform.
std::vector<u32> seeded_order(std::size_t count, u64 seed, u64 salt);

}  // namespace warpwise::sim
