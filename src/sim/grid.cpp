#include "sim/grid.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>

namespace warpwise::sim {
namespace {

// SplitMix64's output function.
u64 scramble(u64 value) {
  value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
  value = (value ^ value >> 27) * 0x94d049bb133111eb;
  return value ^ value >> 31;
}

void fill_axes(std::array<Lanes<u32>, 3>& axes, Dim3 values) {
  axes[0].fill(values.x);
  axes[1].fill(values.y);
  axes[2].fill(values.z);
}

std::vector<WarpRegisters> number_threads(Dim3 block) {
  std::vector<WarpRegisters> warps((block.volume() + kWarpSize - 1) / kWarpSize);
  Dim3 next{0, 0, 0};
  for (u32 warp = 0; warp < warps.size(); ++warp) {
    warps[warp].warpid.fill(warp);
    for (unsigned lane = 0; lane < kWarpSize; ++lane) {
      warps[warp].tid[0][lane] = next.x;
      warps[warp].tid[1][lane] = next.y;
      warps[warp].tid[2][lane] = next.z;
      if (++next.x < block.x) continue;
      next = next.y + 1 < block.y ? Dim3{0, next.y + 1, next.z} : Dim3{0, 0, next.z + 1};
    }
  }
  return warps;
}

template <typename T>
void spread(const std::byte* value, std::byte* lanes) {
  for (unsigned lane = 0; lane < kWarpSize; ++lane)
    std::memcpy(lanes + lane * sizeof(T), value, sizeof(T));
}

LaneStorage spread_parameters(const Program& program, const std::vector<std::byte>& parameters) {
  LaneStorage storage;
  storage.grow_to(program.parameter_registers.size() * slot_bytes(Width::k64));
  for (const auto& [offset, operand] : program.parameter_registers) {
    (operand.width == Width::k64 ? spread<u64> : spread<u32>)(&parameters[offset],
                                                              storage.data() + operand.offset);
  }
  return storage;
}

}  // namespace

Grid::Grid(Device& on, const Kernel& kernel, LaunchConfig launch, std::vector<Observer*> watchers)
    : device(on),
      program(*kernel.program),
      config(std::move(launch)),
      observers(std::move(watchers)),
      stepwise(std::any_of(observers.begin(), observers.end(),
                           [](const Observer* observer) { return observer->is_stepwise(); })),
      seed(on.seed == 0 ? 0 : scramble(scramble(on.seed) + on.launches) | 1),
      warp_registers(number_threads(config.block)) {
  config.parameters.resize(kernel.parameter_bytes);
  parameter_registers = spread_parameters(program, config.parameters);
  fill_axes(registers.ntid, config.block);
  fill_axes(registers.nctaid, config.grid);
  registers.dynamic_smem_size.fill(config.dynamic_shared_bytes);
  registers.total_smem_size.fill(config.dynamic_shared_bytes + kernel.static_shared_bytes);
  registers.gridid.fill(++device.launches);
  if (!config.cooperative) return;
  constexpr std::size_t kWorkspaceBytes = 64;
  const Region* region =
      device.memory.allocate(kWorkspaceBytes, RegionKind::kVariable, 0, "the grid's barrier");
  workspace = region != nullptr ? region->base : 0;
  registers.workspace_high.fill(static_cast<u32>(workspace >> 32));
  registers.workspace_low.fill(static_cast<u32>(workspace));
}

Grid::~Grid() {
  if (workspace != 0) device.memory.free(workspace);
}

LaneOrder Grid::lane_order(const WarpId& warp, u32 site) const {
  if (seed == 0 || program.sites[site].category != Site::Category::kAtomic) return {};
  const u64 draw = scramble(fold(fold(fold(seed, warp.block), warp.warp), site));
  return {static_cast<unsigned>(draw % kWarpSize) | 1};  // odd, so that even two lanes swap
}

std::vector<u32> seeded_order(std::size_t count, u64 seed, u64 salt) {
  std::vector<u32> order(count);
  std::iota(order.begin(), order.end(), 0);
  const u64 stream = scramble(seed + salt);
  for (std::size_t left = count; seed != 0 && left > 1; --left) {
    std::swap(order[left - 1], order[scramble(stream + left) % left]);
  }
  return order;
}

}  // namespace warpwise::sim
