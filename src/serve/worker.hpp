// What the server does in a process of its own, so that it can weigh it and kill it.
#pragma once

#include <string_view>

namespace warpwise::serve {

inline constexpr const char* kJobCommand = "learn-job";
inline constexpr const char* kCardCommand = "learn-card";

// A worker writes its events here, one JSON object a line, and the server passes them on.
inline constexpr int kEventDescriptor = 3;
inline constexpr std::string_view kRunningEvent = R"({"stage":"running"})";
inline constexpr std::string_view kVerdictEvent = R"({"verdict":)";  // and so on

// Compiles and runs or grades, in the working folder, the job that is on standard input.
void do_job();

// Prints the card's name, if there is a card. The server itself then never holds the driver open.
void print_card();

}  // namespace warpwise::serve
