// The part of UndefinedChecker that moves states between memory and registers.
#include <algorithm>

#include "analysis/shadow.hpp"
#include "analysis/undefined/undefined_checker.hpp"
#include "sim/access.hpp"

namespace warpwise::analysis {
namespace {

// Calls visit(offset, length) for runs of bytes that together are those of the access.
template <typename Visit>
void for_each_run(const sim::AccessEvent& event, Visit visit) {
  const sim::LaneAddresses& addresses = event.addresses;
  const sim::Address base = event.span->begin;
  if (addresses.is_regular()) {
    const sim::u64 length = addresses.half_bytes(event.size);
    if (addresses.halves[1] == addresses.halves[0] + length)
      return visit(addresses.halves[0] - base, 2 * length);
    for (const sim::Address half : addresses.halves) visit(half - base, length);
    return;
  }
  for (const unsigned lane : sim::EachLane{event.lanes}) visit(addresses[lane] - base, event.size);
}

bool is_all_defined(const sim::AccessEvent& event, ByteStates& states) {
  bool defined = true;
  for_each_run(event, [&](sim::u64 offset, sim::u64 length) {
    defined = defined && states.is_defined(offset, length);
  });
  return defined;
}

void set_all(const sim::AccessEvent& event, ByteStates& states, ByteState state) {
  for_each_run(event, [&](sim::u64 offset, sim::u64 length) {
    if (state != kDefined || !states.is_plainly_defined(offset, length))
      states.fill(offset, length, state);
  });
}

sim::u64 offset_of(const sim::AccessEvent& event, unsigned lane) {
  return event.addresses[lane] - (event.span != nullptr ? event.span->begin : sim::kWindowOrigin);
}

bool host_can_read(const sim::AccessEvent& event) {
  return event.space == ptx::Space::kGlobal && event.span->region->kind >= sim::RegionKind::kPinned;
}

}  // namespace

void UndefinedChecker::on_access(const sim::WarpId& warp, const sim::AccessEvent& event) {
  const bool followed = event.context->warp->followed;
  const bool loads = event.kind == sim::AccessKind::kLoad;
  if (event.space == ptx::Space::kLocal || event.space == ptx::Space::kParameter) {
    if (followed && program_.sites[event.site].is_transfer())
      loads ? load(event, nullptr) : store(event, nullptr);
    return;
  }
  sim::for_each_span(event, [&](const sim::AccessEvent& part) {
    ByteStates& states = states_of(warp, part);
    if (event.kind != sim::AccessKind::kStore && !followed && is_all_defined(part, states)) return;
    const sim::Site& site = program_.sites[event.site];
    if (!site.is_transfer() || (event.kind == sim::AccessKind::kStore && !followed)) {
      const bool arrives_later =
          site.category == sim::Site::Category::kAsyncCopy && event.kind == sim::AccessKind::kStore;
      if (!loads) set_all(part, states, arrives_later ? kUnwritten : kDefined);
    } else if (event.kind == sim::AccessKind::kAtomic) {
      update(part, states);
    } else {
      loads ? load(part, &states) : store(part, &states);
    }
  });
}

void UndefinedChecker::on_copy_arrival(const sim::WarpId& warp, const sim::AccessEvent& event) {
  sim::for_each_span(
      event, [&](const sim::AccessEvent& part) { set_all(part, states_of(warp, part), kDefined); });
}

// Without `states` the byte is in local memory. An unwritten byte makes this line a source.
std::optional<Provenance> UndefinedChecker::read_byte(const sim::AccessEvent& event,
                                                      ByteStates* states, unsigned lane,
                                                      unsigned byte) {
  const sim::u64 offset = offset_of(event, lane);
  if (states == nullptr) {
    const auto& local = follow(*event.context).local;
    const auto found = local.find(WarpValues::local_key(lane, offset + byte));
    return found != local.end() && event.space == ptx::Space::kLocal ? std::optional(found->second)
                                                                     : std::nullopt;
  }
  const ByteState state = states->run_at(offset + byte, 1).state;
  if (state == kDefined) return std::nullopt;
  if (state != kUnwritten) return Provenance{state, true};
  const std::optional<ByteState> number = source_for(*event.context, *event.op, lane, false);
  if (!number) return std::nullopt;
  Sources::Source& source = sources_[*number];
  if (source.message.empty()) describe_load(source, kernel_, event, lane);
  const ByteStates::Run run = states->run_at(offset, event.size);
  source.count += byte == (run.state == kUnwritten ? 0 : run.length) ? 1 : 0;
  return Provenance{*number, run.length == event.size};
}

void UndefinedChecker::load(const sim::AccessEvent& event, ByteStates* states) {
  const sim::Op& op = *event.op;
  WarpValues& values = follow(*event.context);
  const unsigned size = event.size / op.results;
  const bool all_defined =
      states != nullptr ? is_all_defined(event, *states) : values.local.empty();
  for (unsigned i = 0; i < op.results; ++i) {
    Taint taint;
    for (const unsigned lane : sim::EachLane{all_defined ? 0 : event.lanes}) {
      if (states != nullptr && states->is_defined(offset_of(event, lane) + i * size, size))
        continue;
      for (unsigned byte = 0; byte < size; ++byte) {
        if (const auto undefined = read_byte(event, states, lane, i * size + byte))
          taint.add(lane, sim::u64{0xff} << 8 * byte, *undefined);
      }
    }
    values.assign(*event.context, op.operands[i], event.lanes, &taint);
  }
}

void UndefinedChecker::store(const sim::AccessEvent& event, ByteStates* states) {
  const sim::Op& op = *event.op;
  WarpValues& values = follow(*event.context);
  if (states != nullptr) set_all(event, *states, kDefined);
  for (const unsigned lane :
       sim::EachLane{states != nullptr || values.local.empty() ? 0 : event.lanes}) {
    for (unsigned byte = 0; byte < event.size; ++byte)
      values.local.erase(WarpValues::local_key(lane, offset_of(event, lane) + byte));
  }
  const std::size_t size = event.size / op.operands.size();
  for (std::size_t i = 0; i < op.operands.size(); ++i) {
    const Taint* taint = values.find(*event.context, op.operands[i], event.lanes);
    if (taint == nullptr) continue;
    const Provenance from = taint->provenance;
    for (const unsigned lane : sim::EachLane{taint->lanes & event.lanes}) {
      for (unsigned byte = 0; byte < size; ++byte) {
        if ((taint->bits[lane] >> 8 * byte & 0xff) == 0) continue;
        const sim::u64 offset = offset_of(event, lane) + i * size + byte;
        if (states == nullptr) {
          values.local[WarpValues::local_key(lane, offset)] = from;
        } else if (!host_can_read(event)) {
          states->fill(offset, 1, from.matters ? from.source : kUnwritten);
        } else if (from.matters) {
          misuse(*event.context, op, from, Use::kSharedWithHost);
        }
      }
    }
  }
}

// The old value goes to the thread, and the new one depends on it unless the two are exchanged.
void UndefinedChecker::update(const sim::AccessEvent& event, ByteStates& states) {
  const sim::Op& op = *event.op;
  WarpValues& values = follow(*event.context);
  const bool exchanges = program_.sites[event.site].update == sim::Site::Update::kExchange;
  Taint old_values;
  event.order.for_each(event.lanes, [&](unsigned lane) {
    std::optional<Provenance> undefined = read_byte(event, &states, lane, 0);
    if (undefined) old_values.add(lane, ~sim::u64{0}, {undefined->source, true});
    if (exchanges) undefined.reset();
    for (std::size_t i = op.results; i < op.operands.size() && !undefined; ++i) {
      if (const Taint* given = values.find(*event.context, op.operands[i], sim::kLaneBit[lane]))
        undefined = given->provenance;
    }
    if (undefined && host_can_read(event)) {
      misuse(*event.context, op, *undefined, Use::kSharedWithHost);
    } else {
      states.fill(offset_of(event, lane), event.size, undefined ? undefined->source : kDefined);
    }
  });
  for (std::size_t i = 0; i < op.results; ++i)
    values.assign(*event.context, op.operands[i], event.lanes, &old_values);
}

}  // namespace warpwise::analysis
