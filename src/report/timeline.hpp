// When the host's calls and the streams' work would happen on an H100. All of it is an estimate.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace warpwise::report {

inline constexpr std::size_t kMostSpans = 2000;

struct Span {
  std::string kind;  // "kernel", "copy", "fill", "host-function"; on the host "call" or "wait"
  std::string name;
  std::string bound;
  std::uint64_t stream = 0;        // 0 is the legacy default stream
  std::uint64_t graph_launch = 0;  // counted from 1; 0 outside a graph
  std::uint64_t bytes = 0;
  double start_ms = 0;
  double end_ms = 0;
  double alone_ms = 0;  // how long it would take with the card to itself

  [[nodiscard]] bool is_on_host() const { return kind == "call" || kind == "wait"; }
};

// The program has asked for more than kMostSpans things, and the rest will not be sent.
struct TimelineFull {};

struct Timeline {
  std::vector<Span> spans;  // in order of their start
  bool cut_short = false;
};

}  // namespace warpwise::report
