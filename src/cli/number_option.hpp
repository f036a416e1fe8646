#pragma once

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <optional>
#include <string>

namespace warpwise::cli {

// CLI11's own conversion takes "-1" for an unsigned number and "010" as octal.
template <typename Number>
CLI::Option* add_number(CLI::App& command, const std::string& name, std::optional<Number>& target,
                        Number lowest, Number highest, const std::string& help) {
  const auto parse = [=, &target](const std::string& text) {
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, target.emplace());
    if (error == std::errc() && stop == end && *target >= lowest && *target <= highest) return;
    throw CLI::ValidationError(fmt::format("{} takes a {}number from {} to {}, not '{}'", name,
                                           std::is_integral_v<Number> ? "whole " : "", lowest,
                                           highest, text));
  };
  return command.add_option_function<std::string>(name, parse, help)->option_text("N");
}

}  // namespace warpwise::cli
