#include "analysis/undefined/undefined_checker.hpp"

#include <algorithm>

#include "analysis/shadow.hpp"
#include "sim/access.hpp"

namespace warpwise::analysis {

using sim::LaneMask;
using Category = sim::Site::Category;

void UndefinedChecker::on_block_start(const sim::WarpId& block) {
  if (block.seat >= blocks_.size()) blocks_.resize(block.seat + 1);
  Block& state = blocks_[block.seat];
  state.followed.clear();
  state.shared.resize(program_.shared_arrays.size());
  for (std::size_t i = 0; i < state.shared.size(); ++i) {
    const sim::SharedArray& array = program_.shared_arrays[i];
    state.shared[i].reset(i == 0 ? dynamic_shared_bytes_ : array.size,
                          array.is_reserved ? kDefined : kUnwritten);
  }
}

ByteStates& UndefinedChecker::states_of(const sim::WarpId& warp, const sim::AccessEvent& event) {
  if (event.space != ptx::Space::kShared) return shadow_of(*event.span->region).bytes;
  return blocks_[warp.seat].shared[sim::shared_array_at(static_cast<sim::u32>(event.span->begin))];
}

WarpValues& UndefinedChecker::follow(const sim::Context& context) {
  context.warp->followed = true;
  return blocks_[context.warp_id.seat].followed[context.warp_id.warp];
}

std::optional<ByteState> UndefinedChecker::source_for(const sim::Context& context,
                                                      const sim::Op& op, unsigned lane,
                                                      bool is_shuffle) {
  const sim::u32 site = 2 * sites_.blamed(context, op.site) + (is_shuffle ? 1 : 0);
  if (const auto known = source_of_site_.find(site); known != source_of_site_.end())
    return known->second;
  const sim::ThreadPosition thread =
      context.warp->position(context.grid, context.warp_id, op, sim::kLaneBit[lane]);
  const std::optional<ByteState> source =
      sources_.source_at(located(thread.source, thread_name(thread)), is_shuffle);
  if (source) source_of_site_[site] = *source;
  return source;
}

void UndefinedChecker::misuse(const sim::Context& context, const sim::Op& op, Provenance provenance,
                              Use use) {
  if (misuses_.contains(provenance.source)) return;
  const sim::ThreadPosition thread =
      context.warp->position(context.grid, context.warp_id, op, context.active);
  misuses_[provenance.source] = {use, located(thread.source, "")};
}

void UndefinedChecker::before_operation(sim::Context& context, const sim::Op& op) {
  WarpValues& values = follow(context);
  if (values.empty()) {
    context.warp->followed = false;
    return;
  }
  const LaneMask lanes = op.guarded ? sim::lanes_passing_guard(context, op) : context.active;
  const Taint* guard = op.guarded ? values.find(context, op.guard, context.active) : nullptr;
  if (guard != nullptr && op.results == 0) misuse(context, op, guard->provenance, Use::kBranch);
  const sim::Site& site = program_.sites[op.site];
  if (op.memory.is_set()) {
    if (const Taint* base = values.find(context, op.memory.base, lanes))
      misuse(context, op, base->provenance, Use::kAddress);
    if (site.is_transfer()) return;
  } else if (site.category == Category::kShuffle && op.inner != nullptr) {
    const Taint* value = values.find(context, op.operands[op.results], lanes);
    shuffled_ = value != nullptr ? *value : Taint{};
    for (std::size_t i = op.results + 1; i < op.operands.size(); ++i) {
      if (const Taint* lane = values.find(context, op.operands[i], lanes))
        misuse(context, op, lane->provenance, Use::kAddress);
    }
  } else if (op.results != 0) {
    Taint undecided = guard != nullptr ? *guard : Taint{};
    // Trying both extremes is exact for instructions that move or mask bits, and tells which
    // elements of a matrix product are spoilt. Any other makes its whole result undefined.
    if (lanes != 0) values.compute(context, op, lanes, site.category == Category::kPiecewise);
    if (guard == nullptr) return;
    undecided.bits.fill(~sim::u64{0});
    return values.assign(context, op.operands[0], undecided.lanes & context.active, &undecided);
  }
  for (std::size_t i = 0; i < op.results; ++i)
    values.assign(context, op.operands[i], lanes, nullptr);
}

void UndefinedChecker::on_shuffle(const sim::WarpId& /*warp*/, const sim::ShuffleEvent& event) {
  const sim::Context& context = event.context;
  const sim::Operand result = event.op.operands[0];
  const sim::Register<LaneMask> members(context, event.op.operands.back());
  const LaneMask undefined = context.warp->followed ? shuffled_.lanes : 0;
  LaneMask affected = 0;
  for (unsigned lane = 0; lane < sim::kWarpSize; ++lane) {
    const LaneMask sound = members[lane] & context.active & ~undefined;
    affected |= (~sound >> event.sources[lane] & 1) << lane;
  }
  if (result.bank != sim::Bank::kFrame || (affected &= context.active) == 0) return;

  Taint taint;
  for (const unsigned lane : sim::EachLane{affected}) {
    const unsigned from = event.sources[lane];
    if (sim::has_lane(members[lane] & context.active, from)) {
      taint.add(lane, shuffled_.bits[from], shuffled_.provenance);
    } else if (!sim::has_lane(members[lane], lane)) {
      return;  // the mask itself is wrong, which another checker reports
    } else if (const auto number = source_for(context, event.op, lane, true)) {
      Sources::Source& source = sources_[*number];
      if (source.count++ == 0) describe_shuffle(source, kernel_, from);
      taint.add(lane, ~sim::u32{0}, {*number, true});
    }
  }
  follow(context).assign(context, result, context.active, &taint);
}

void UndefinedChecker::on_local_copy(const sim::WarpId& warp, const sim::LocalCopyEvent& event) {
  auto& local = blocks_[warp.seat].followed[warp.warp].local;
  for (const unsigned lane : sim::EachLane{local.empty() ? 0 : event.lanes}) {
    for (sim::u32 byte = 0; byte < event.size; ++byte) {
      const sim::u64 to = WarpValues::local_key(lane, event.to + byte);
      local.erase(to);
      const auto from = local.find(WarpValues::local_key(lane, event.from + byte));
      if (from != local.end()) local.emplace(to, from->second);
    }
  }
}

void UndefinedChecker::on_argument(const sim::WarpId& /*warp*/, const sim::AccessEvent& event) {
  if (program_.sites[event.site].category != Category::kCall) return;
  for (unsigned byte = 0; byte < event.size; ++byte) {
    if (const auto undefined = read_byte(event, nullptr, sim::first_lane(event.lanes), byte)) {
      misuse(*event.context, *event.op, *undefined, Use::kPrintf);
    }
  }
}

std::vector<report::Finding> UndefinedChecker::findings(const std::vector<report::Finding>& others,
                                                        const HostStackOf& host_stack_of) {
  for (const auto& [site, number] : source_of_site_) {
    Sources::Source& source = sources_[number];
    const auto is_here = [&](const report::Location& at) {
      return at.line == source.location.line && at.file == source.location.file;
    };
    for (const report::Finding& other : others) {
      if (other.severity != report::Severity::kError) continue;
      source.is_settled |= other.kind != "race" ||
                           std::any_of(other.locations.begin(), other.locations.end(), is_here);
    }
  }
  std::vector<report::Finding> findings;
  for (const auto& [number, misuse] : misuses_) {
    if (auto finding = sources_.accuse(number, misuse.use, misuse.where, host_stack_of))
      findings.push_back(std::move(*finding));
  }
  return findings;
}

}  // namespace warpwise::analysis
