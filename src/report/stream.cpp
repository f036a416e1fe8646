// A record is its fields in order, each ended by a tab. Both ends come from one build, so the
// fields need no names, and text passes through as bytes whatever its encoding.
#include "report/stream.hpp"

#include <charconv>
#include <concepts>
#include <type_traits>

namespace warpwise::report {
namespace {

template <typename T>
concept Number = std::is_arithmetic_v<T>;

template <typename T, typename Plain>
concept MaybeConst = std::same_as<std::remove_const_t<T>, Plain>;

// The order of fields, for writing and reading alike.
void fields(auto& io, MaybeConst<Counters> auto& counters) { io(counters.values); }
void fields(auto& io, MaybeConst<LineCounters> auto& line) {
  io(line.file, line.line, line.counters, line.symptoms.values);
}
void fields(auto& io, MaybeConst<Occupancy> auto& fit) {
  io(fit.registers, fit.shared_bytes, fit.blocks_by_warps, fit.blocks_by_registers,
     fit.blocks_by_shared, fit.blocks, fit.local_bytes);
}
void fields(auto& io, MaybeConst<LinePtx> auto& ptx) {
  io(ptx.file, ptx.line, ptx.instructions, ptx.left_out);
}
void fields(auto& io, MaybeConst<TracedRequest> auto& request) {
  io(request.file, request.line, request.space, request.operation, request.memory, request.launch,
     request.block, request.warp, request.lanes, request.addresses, request.memory_start,
     request.bytes_per_lane, request.cost, request.ideal, request.lanes_together);
}
void fields(auto& io, MaybeConst<LoggedLine> auto& line) { io(line.file, line.line); }
void fields(auto& io, MaybeConst<LoggedArray> auto& array) {
  io(array.name, array.space, array.bytes);
}
void fields(auto& io, MaybeConst<Step> auto& step) {
  io(step.kind, step.block, step.warp, step.line, step.lanes, step.array, step.bytes_per_lane,
     step.offsets, step.sources, step.values);
}
void fields(auto& io, MaybeConst<StepLog> auto& log) {
  io(log.lines, log.arrays, log.steps, log.cut_short);
}
void fields(auto& io, MaybeConst<Launch> auto& launch) {
  io(launch.kernel, launch.grid, launch.block, launch.counters, launch.lines, launch.estimated_ms,
     launch.estimate.bounds_ms.values, launch.estimate.demands.values, launch.occupancy,
     launch.declared_local_bytes, launch.for_debugging, launch.trace.ptx, launch.trace.requests,
     launch.log);
}
void fields(auto& io, MaybeConst<HostFrame> auto& frame) { io(frame.object, frame.offset); }
void fields(auto& io, MaybeConst<Location> auto& location) {
  io(location.file, location.line, location.label, location.host_stack);
}
void fields(auto& io, MaybeConst<Finding> auto& finding) {
  io(finding.kind, finding.severity, finding.count, finding.message, finding.locations,
     finding.help, finding.learn_more);
}
void fields(auto& io, MaybeConst<RunningLaunch> auto& launch) {
  io(launch.kernel, launch.finished_blocks, launch.blocks);
}
void fields(auto& io, MaybeConst<Spending> auto& spending) {
  io(spending.item, spending.at, spending.amount);
}
void fields(auto& io, MaybeConst<Usage> auto& usage) {
  io(usage.spendings, usage.steps, usage.device_input_bytes, usage.host_input_bytes,
     usage.host_output_bytes, usage.host_input_values, usage.host_input_values_loaded);
}
void fields(auto& io, MaybeConst<CasePassed> auto& passed) { io(passed.token); }
void fields(auto& /*io*/, MaybeConst<EventTimeRead> auto& /*nothing*/) {}
void fields(auto& io, MaybeConst<Span> auto& span) {
  io(span.kind, span.name, span.bound, span.stream, span.graph_launch, span.bytes, span.start_ms,
     span.end_ms, span.alone_ms);
}
void fields(auto& /*io*/, MaybeConst<TimelineFull> auto& /*nothing*/) {}

class Writer {
 public:
  void operator()(const auto&... values) { (put(values), ...); }
  std::string finish() && { return std::move(line_ += '\n'); }

 private:
  template <typename T>
  void put(const T& value) {
    if constexpr (Number<T>) {
      std::array<char, 32> digits{};
      line_.append(digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr);
      line_ += '\t';
    } else {
      fields(*this, value);
    }
  }
  void put(Severity severity) { put(static_cast<int>(severity)); }
  void put(bool flag) { put(flag ? 1 : 0); }
  void put(const std::string& text) {
    for (const char c : text) {
      if (c == '\t' || c == '\n' || c == '\\') line_ += '\\';
      line_ += c == '\t' ? 't' : c == '\n' ? 'n' : c;
    }
    line_ += '\t';
  }
  template <typename T, std::size_t N>
  void put(const std::array<T, N>& items) {
    for (const T& item : items) put(item);
  }
  template <typename T>
  void put(const std::vector<T>& items) {
    put(items.size());
    for (const T& item : items) put(item);
  }

  std::string line_;
};

class Reader {
 public:
  explicit Reader(std::string_view line) : rest_(line) {}
  void operator()(auto&... values) { (get(values), ...); }
  bool read_whole_line() const { return intact_ && (rest_.empty() || rest_ == "\n"); }

 private:
  std::string_view next_field() {
    const std::size_t end = rest_.find('\t');
    intact_ &= end != std::string_view::npos;
    if (!intact_) return {};
    const std::string_view field = rest_.substr(0, end);
    rest_.remove_prefix(end + 1);
    return field;
  }
  template <typename T>
  void get(T& value) {
    if constexpr (Number<T>) {
      const std::string_view field = next_field();
      const auto [end, error] = std::from_chars(field.begin(), field.end(), value);
      intact_ &= error == std::errc() && end == field.end();
    } else {
      fields(*this, value);
    }
  }
  void get(Severity& severity) {
    unsigned number = 0;
    get(number);
    intact_ &= number <= static_cast<unsigned>(Severity::kError);
    if (intact_) severity = static_cast<Severity>(number);
  }
  void get(bool& flag) {
    unsigned number = 0;
    get(number);
    flag = number != 0;
  }
  void get(std::string& text) {
    const std::string_view field = next_field();
    text.reserve(field.size());
    for (std::size_t i = 0; i < field.size(); ++i) {
      const bool escaped = field[i] == '\\' && i + 1 < field.size();
      const char c = field[escaped ? ++i : i];
      text += !escaped ? c : c == 't' ? '\t' : c == 'n' ? '\n' : c;
    }
  }
  template <typename T, std::size_t N>
  void get(std::array<T, N>& items) {
    for (T& item : items) get(item);
  }
  template <typename T>
  void get(std::vector<T>& items) {
    std::size_t size = 0;
    get(size);
    while (intact_ && items.size() < size) get(items.emplace_back());
  }

  std::string_view rest_;
  bool intact_ = true;
};

template <std::size_t kIndex = 0>
std::optional<Record> read_alternative(std::size_t index, Reader& reader) {
  if constexpr (kIndex == std::variant_size_v<Record>) {
    return std::nullopt;
  } else {
    if (index != kIndex) return read_alternative<kIndex + 1>(index, reader);
    std::variant_alternative_t<kIndex, Record> value;
    reader(value);
    if (!reader.read_whole_line()) return std::nullopt;
    return value;
  }
}

}  // namespace

std::string encode(const Record& record) {
  Writer writer;
  std::visit([&](const auto& value) { writer(record.index(), value); }, record);
  return std::move(writer).finish();
}

std::optional<Record> decode(std::string_view line) {
  Reader reader(line);
  std::size_t index = 0;
  reader(index);
  return read_alternative(index, reader);
}

}  // namespace warpwise::report
