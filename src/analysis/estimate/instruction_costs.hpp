// What each PTX instruction costs a card, as far as can be told without running it.
#pragma once

#include <vector>

#include "sim/program.hpp"

namespace warpwise::analysis {

struct InstructionCost {
  // The machine instructions that it becomes, and how many of them need each of the scarcer units.
  sim::u8 instructions = 1;
  sim::u8 integers = 0;
  sim::u8 doubles = 0;
  sim::u8 specials = 0;
  sim::u8 wavefronts = 0;  // of shuffles, local memory and textures, which no counter has
  bool on_tensor_cores = false;

  // What it adds to the time of a warp that runs alone, waits for global memory aside.
  sim::u32 chain_cycles = 0;

  // Global loads with the same number are in flight together, so a warp waits for them once.
  // 0 if the warp does not wait for this instruction.
  sim::u32 batch = 0;
  bool skips_l1 = false;

  // One of the last three of four shared loads that the compiler joins, if they are aligned.
  bool may_join = false;

  // An integer atomic whose lanes plainly share an address: the compiler makes one of them.
  bool is_combined = false;
};

struct InstructionCosts {
  explicit InstructionCosts(const sim::Program& program);

  std::vector<InstructionCost> by_site;
  bool watches_clock = false;  // or sleeps
};

}  // namespace warpwise::analysis
