// fit: prints the constants that suit the fitting half best. compare: writes the comparison.
// check: fails unless the model has those constants and the comparison is the model's.
#include <array>
#include <cmath>
#include <cstdio>
#include <exception>
#include <iterator>
#include <string_view>

#include "rungs.hpp"

namespace warpwise::validation {
namespace {

using analysis::FittedConstants;

constexpr const char* kComparison = RESULTS "/simulator/estimate/comparison.csv";

struct Unknown {
  const char* name;
  double FittedConstants::*value;
};
constexpr std::array kUnknowns{Unknown{"overlap", &FittedConstants::overlap},
                               Unknown{"integer_share", &FittedConstants::integer_share}};

// Twice too long counts as much as half too short.
double misfit(const std::vector<Rung>& rungs, const FittedConstants& fitted) {
  double sum = 0;
  for (const Rung& rung : rungs) {
    if (!rung.is_for_fitting) continue;
    sum += std::pow(std::log(rung.checked.estimate_ms(fitted) / rung.measured_ms), 2);
  }
  return sum;
}

// Moves one constant at a time, for as long as that helps.
FittedConstants fit(const std::vector<Rung>& rungs) {
  constexpr double kStep = 0.05;
  FittedConstants best{.overlap = 2, .integer_share = 1};
  double least = misfit(rungs, best);
  for (double before = INFINITY; least < before;) {
    before = least;
    for (const Unknown& unknown : kUnknowns) {
      for (const double step : {kStep, -kStep}) {
        FittedConstants tried = best;
        tried.*unknown.value += step;
        const double now = misfit(rungs, tried);
        if (now >= least) continue;
        least = now;
        best = tried;
      }
    }
  }
  return best;
}

std::string comparison(const std::vector<Rung>& rungs) {
  std::ostringstream csv;
  csv.precision(4);
  csv << "ladder,half,case,variant,launches,measured_ms,estimated_ms,bound,fast_estimated_ms\n";
  for (const Rung& rung : rungs) {
    csv << rung.ladder << ',' << (rung.is_for_fitting ? "fitting" : "judging") << ','
        << rung.case_name << ',' << rung.name << ',' << rung.checked.launches.size() << ','
        << rung.measured_ms << ',' << rung.checked.estimate_ms() << ','
        << name(rung.checked.bound()) << ',' << rung.fast.estimate_ms() << '\n';
  }
  return csv.str();
}

void check(const std::vector<Rung>& rungs) {
  const FittedConstants best = fit(rungs);
  for (const Unknown& unknown : kUnknowns) {
    if (std::abs(best.*unknown.value - FittedConstants().*unknown.value) < 0.001) continue;
    throw std::runtime_error(std::string(unknown.name) +
                             " is not what `scripts/validate-estimate fit` finds");
  }
  std::ifstream file(kComparison);
  if (std::string(std::istreambuf_iterator<char>(file), {}) != comparison(rungs)) {
    throw std::runtime_error("the model has changed: run `scripts/validate-estimate compare`");
  }
}

void run(std::string_view command) {
  const std::vector<Rung> rungs = read_rungs(RESULTS);
  if (command == "check") {
    check(rungs);
  } else if (command == "compare") {
    if (!(std::ofstream(kComparison) << comparison(rungs) << std::flush)) {
      throw std::runtime_error(std::string("cannot write ") + kComparison);
    }
  } else if (command == "fit") {
    const FittedConstants best = fit(rungs);
    for (const Unknown& unknown : kUnknowns) {
      std::printf("%s %.2f\n", unknown.name, best.*unknown.value);
    }
  } else {
    throw std::runtime_error("usage: estimate_validation fit | compare | check");
  }
}

}  // namespace
}  // namespace warpwise::validation

int main(int argc, char** argv) {
  try {
    warpwise::validation::run(argc == 2 ? argv[1] : "");
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
