// The rungs that the time estimate is validated on, as scripts/validate-estimate recorded them.
#pragma once

#include <fstream>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "analysis/estimate/time_estimate.hpp"

namespace warpwise::validation {

struct SimulatedRun {
  double between_ms = 0;  // what the events saw beside the kernels: copies, fills, the host
  std::vector<report::Demands> launches;

  [[nodiscard]] double estimate_ms(const analysis::FittedConstants& fitted = {}) const {
    double ms = between_ms;
    for (const report::Demands& launch : launches) {
      ms += analysis::estimate_ms(analysis::bound_times_ms(launch, fitted), fitted);
    }
    return ms;
  }

  [[nodiscard]] report::Bound bound() const {
    report::Estimate total;
    for (const report::Demands& launch : launches) {
      total.bounds_ms += analysis::bound_times_ms(launch);
    }
    return bound_of(total);
  }
};

struct Rung {
  std::string ladder;
  std::string case_name;
  std::string name;
  bool is_for_fitting = false;
  double measured_ms = 0;
  SimulatedRun checked;
  SimulatedRun fast;
};

inline std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

inline std::vector<std::vector<std::string>> rows_of(const std::string& path) {
  std::ifstream file(path);
  std::string line;
  if (!std::getline(file, line)) throw std::runtime_error("cannot read " + path);
  std::vector<std::vector<std::string>> rows;
  while (std::getline(file, line)) rows.push_back(split(line, ','));
  return rows;
}

// From "blocks=4 instructions=96".
inline report::Demands demands_of(const std::string& text) {
  report::Demands demands;
  for (const std::string& word : split(text, ' ')) {
    const std::vector<std::string> pair = split(word, '=');
    std::size_t i = 0;
    while (i < report::kDemandCount && name(static_cast<report::Demand>(i)) != pair.at(0)) ++i;
    if (i == report::kDemandCount) throw std::runtime_error("there is no demand " + pair[0]);
    demands.values[i] = std::stoull(pair.at(1));
  }
  return demands;
}

// The ladders come in alphabetical order. The first, third, fifth and so on are for fitting.
inline std::vector<Rung> read_rungs(const std::string& results) {
  std::vector<Rung> rungs;
  std::map<std::string, std::size_t> places;
  for (const auto& row : rows_of(results + "/h100/estimate/times.csv")) {
    places[row.at(0) + ' ' + row.at(1)] = rungs.size();
    rungs.push_back({.case_name = row[0], .name = row[1], .measured_ms = std::stod(row.at(3))});
  }
  std::map<std::string, bool> is_for_fitting;
  for (const auto& row : rows_of(results + "/simulator/estimate/launches.csv")) {
    const auto place = places.find(row.at(1) + ' ' + row.at(2));
    if (place == places.end()) throw std::runtime_error("no card has timed " + row[2]);
    Rung& rung = rungs[place->second];
    rung.ladder = row[0];
    rung.is_for_fitting =
        is_for_fitting.try_emplace(rung.ladder, is_for_fitting.size() % 2 == 0).first->second;
    SimulatedRun& run = row.at(3) == "fast" ? rung.fast : rung.checked;
    run.between_ms = std::stod(row.at(4)) / 1e6;
    run.launches.push_back(demands_of(row.at(5)));
  }
  for (const Rung& rung : rungs) {
    if (rung.checked.launches.empty() || rung.fast.launches.empty()) {
      throw std::runtime_error("the simulator has not run " + rung.name + " on " + rung.case_name);
    }
  }
  return rungs;
}

}  // namespace warpwise::validation
