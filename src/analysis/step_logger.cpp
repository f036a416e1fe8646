#include "analysis/step_logger.hpp"

#include <algorithm>
#include <cstring>

#include "analysis/names.hpp"
#include "analysis/wording.hpp"
#include "sim/access.hpp"

namespace warpwise::analysis {
namespace {

const char* kind_of_step(sim::AccessKind kind) {
  if (kind == sim::AccessKind::kAtomic) return "atomic";
  return kind == sim::AccessKind::kLoad ? "load" : "store";
}

void read_values(report::Step& step, const std::byte* array) {
  for (const sim::u64 offset : step.offsets) {
    for (sim::u32 done = 0; done < step.bytes_per_lane; done += sizeof(sim::u32)) {
      sim::u32 word = 0;
      std::memcpy(&word, array + offset + done,
                  std::min<std::size_t>(sizeof word, step.bytes_per_lane));
      step.values.push_back(word);
    }
  }
}

bool continues(const report::Step& next, const report::Step& last) {
  return last.kind == next.kind && last.block == next.block && last.warp == next.warp &&
         last.line == next.line && last.lanes == next.lanes;
}

}  // namespace

report::Step StepLogger::step_at(const char* kind, const sim::Context& context, sim::u32 site,
                                 sim::LaneMask lanes) {
  const sim::u32 source = program_.sites[sites_.blamed(context, site)].source;
  const auto [known, is_new] = line_of_source_.try_emplace(source);
  if (is_new) {
    const report::Location at = located(program_.sources[source], "");
    const auto same = std::find_if(log_.lines.begin(), log_.lines.end(), [&](const auto& line) {
      return line.line == at.line && line.file == at.file;
    });
    known->second = static_cast<sim::u32>(same - log_.lines.begin());
    if (same == log_.lines.end()) log_.lines.push_back({at.file, at.line});
  }
  return {.kind = kind,
          .block = context.warp_id.block,
          .warp = context.warp_id.warp,
          .line = known->second,
          .lanes = lanes};
}

bool StepLogger::add(report::Step step) {
  plain_instruction_.reset();
  budget_.overrun_ |= budget_.steps_ == report::kMostLoggedSteps;
  if (budget_.overrun_) return false;
  ++budget_.steps_;
  log_.steps.push_back(std::move(step));
  return true;
}

void StepLogger::end_instruction() {
  for (const Write& write : writes_) read_values(log_.steps[write.step], write.array);
  writes_.clear();
  const std::optional<report::Step> plain = std::exchange(plain_instruction_, std::nullopt);
  if (plain && (log_.steps.empty() || !continues(*plain, log_.steps.back()))) add(*plain);
}

void StepLogger::on_instruction(const sim::Context& context, const sim::Op& op) {
  end_instruction();
  if (budget_.overrun_) return;
  // Every active lane takes part in a branch, whichever way it goes.
  const bool masks_lanes = op.guarded && op.flow != sim::Flow::kBranch;
  plain_instruction_ =
      step_at("compute", context, op.site,
              masks_lanes ? sim::lanes_passing_guard(context, op) : context.active);
}

void StepLogger::on_exit(const sim::WarpId& /*warp*/, sim::LaneMask /*lanes*/) {
  end_instruction();
}

sim::u32 StepLogger::array_of(const sim::AccessEvent& event) {
  const auto [known, is_new] = array_at_.try_emplace({event.space, event.span->begin},
                                                     static_cast<sim::u32>(log_.arrays.size()));
  if (!is_new) return known->second;
  const sim::Region region = described_region(event);
  const bool shared = event.space == ptx::Space::kShared;
  std::string name = variable_name(region.name);
  if (name.empty() && !shared) {
    auto& numbers = budget_.allocation_numbers_;
    const std::size_t number = numbers.try_emplace(region.base, numbers.size() + 1).first->second;
    name = "allocation " + std::to_string(number);
  }
  log_.arrays.push_back({std::move(name), shared ? "shared" : "global", region.size});
  return known->second;
}

void StepLogger::add_access(const sim::AccessEvent& event) {
  if (budget_.overrun_) return;
  sim::for_each_span(event, [this](const sim::AccessEvent& part) {
    report::Step step = step_at(kind_of_step(part.kind), *part.context, part.site, part.lanes);
    step.array = array_of(part);
    step.bytes_per_lane = part.size;
    for (const unsigned lane : sim::EachLane{part.lanes})
      step.offsets.push_back(part.addresses[lane] - part.span->begin);
    const bool writes = part.kind != sim::AccessKind::kLoad;
    if (!writes) read_values(step, part.span->bytes);
    if (add(std::move(step)) && writes)
      writes_.push_back({log_.steps.size() - 1, part.span->bytes});
  });
}

void StepLogger::on_access(const sim::WarpId& /*warp*/, const sim::AccessEvent& event) {
  const bool arrives_later = event.kind == sim::AccessKind::kStore &&
                             program_.sites[event.site].category == sim::Site::Category::kAsyncCopy;
  const bool is_logged = event.space == ptx::Space::kGlobal || event.space == ptx::Space::kShared;
  if (is_logged && !arrives_later) add_access(event);
}

void StepLogger::on_copy_arrival(const sim::WarpId& /*warp*/, const sim::AccessEvent& event) {
  add_access(event);
}

void StepLogger::on_shuffle(const sim::WarpId& /*warp*/, const sim::ShuffleEvent& event) {
  if (budget_.overrun_) return;
  const sim::Context& context = event.context;
  report::Step step = step_at("shuffle", context, event.op.site, context.active);
  const sim::Register<sim::u32> offered(context, event.op.operands[event.op.results]);
  for (const unsigned lane : sim::EachLane{context.active}) {
    step.sources.push_back(event.sources[lane]);
    step.values.push_back(offered[lane]);
  }
  add(std::move(step));
}

void StepLogger::on_meeting(const sim::WarpId& /*warp*/, const sim::MeetingEvent& event) {
  // Lanes that had to wait for each other meet between two instructions.
  if (!event.groups.empty()) end_instruction();
  if (program_.sites[event.op.site].category == sim::Site::Category::kBarrier)
    add(step_at("barrier", event.context, event.op.site, event.context.active));
}

report::StepLog StepLogger::log() const {
  report::StepLog log = log_;
  log.cut_short = budget_.overrun_;
  return log;
}

}  // namespace warpwise::analysis
