// The contract between the command line and a simulated program: settings go in through the
// environment, and records come back through a pipe, one a line, as they arise.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "report/report.hpp"
#include "report/usage.hpp"

namespace warpwise::report {

inline constexpr const char* kDescriptorVariable = "WARPWISE_REPORT_FD";
inline constexpr const char* kFastVariable = "WARPWISE_FAST";  // "1" under --fast
inline constexpr const char* kThreadsVariable = "WARPWISE_THREADS";
inline constexpr const char* kSeedVariable = "WARPWISE_SEED";
inline constexpr const char* kTraceVariable = "WARPWISE_TRACE";  // "1" for the pictures
inline constexpr const char* kStepsVariable = "WARPWISE_STEPS";  // "1" under --steps

inline constexpr const char* kSimulatedDevice = "Warpwise simulated H100";

// The program read a time from its events, so the report must say that such times are estimates.
struct EventTimeRead {};

using Record = std::variant<Launch, Finding, EventTimeRead, RunningLaunch, Span, TimelineFull,
                            Usage, CasePassed>;

// One line of text, with its newline.
std::string encode(const Record& record);

// Nothing if the line is damaged, as the last one is when the program dies in mid-write.
std::optional<Record> decode(std::string_view line);

}  // namespace warpwise::report
