// Finds uses of memory that nothing wrote. Correct code loads such bytes too, so the value is
// followed, and reported only once it decides a branch or an address, or leaves the device.
#pragma once

#include <map>
#include <vector>

#include "analysis/undefined/sources.hpp"
#include "analysis/undefined/warp_values.hpp"
#include "analysis/user_sites.hpp"

namespace warpwise::analysis {

class UndefinedChecker final : public sim::Observer {
 public:
  UndefinedChecker(Sources& sources, const std::string& kernel, const sim::Program& program,
                   const sim::LaunchConfig& config, const UserSites& sites)
      : sources_(sources),
        kernel_(kernel),
        program_(program),
        dynamic_shared_bytes_(config.dynamic_shared_bytes),
        sites_(sites) {}

  void on_block_start(const sim::WarpId& block) override;
  void on_access(const sim::WarpId& warp, const sim::AccessEvent& event) override;
  void on_copy_arrival(const sim::WarpId& warp, const sim::AccessEvent& event) override;
  void on_shuffle(const sim::WarpId& warp, const sim::ShuffleEvent& event) override;
  void before_operation(sim::Context& context, const sim::Op& op) override;
  void on_local_copy(const sim::WarpId& warp, const sim::LocalCopyEvent& event) override;
  void on_argument(const sim::WarpId& warp, const sim::AccessEvent& event) override;

  // Leaves out what the launch's other findings explain: a race also reads unwritten memory.
  std::vector<report::Finding> findings(const std::vector<report::Finding>& others,
                                        const HostStackOf& host_stack_of);

 private:
  struct Block {
    std::vector<ByteStates> shared;
    std::map<sim::u32, WarpValues> followed;
  };

  struct Misuse {
    Use use;
    report::Location where;
  };

  ByteStates& states_of(const sim::WarpId& warp, const sim::AccessEvent& event);
  WarpValues& follow(const sim::Context& context);
  std::optional<ByteState> source_for(const sim::Context& context, const sim::Op& op, unsigned lane,
                                      bool is_shuffle);
  void misuse(const sim::Context& context, const sim::Op& op, Provenance provenance, Use use);

  void load(const sim::AccessEvent& event, ByteStates* states);
  void store(const sim::AccessEvent& event, ByteStates* states);
  void update(const sim::AccessEvent& event, ByteStates& states);
  std::optional<Provenance> read_byte(const sim::AccessEvent& event, ByteStates* states,
                                      unsigned lane, unsigned byte);

  Sources& sources_;
  const std::string& kernel_;
  const sim::Program& program_;
  sim::u32 dynamic_shared_bytes_;
  const UserSites& sites_;
  std::vector<Block> blocks_;  // by seat
  std::map<sim::u32, ByteState> source_of_site_;
  std::map<ByteState, Misuse> misuses_;
  Taint shuffled_;  // the value that the running warp hands to a shuffle
};

}  // namespace warpwise::analysis
