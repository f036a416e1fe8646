// What an experiment finds, and its CSV layout, version 1.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "../../patterns/common/csv.hpp"

namespace experiment {

using Samples = std::vector<double>;

struct Axis {
  std::string name;
  std::string unit;
};

// One line of a chart: what is measured, for which case, against what.
struct Curve {
  Axis quantity;
  std::string series;
  Axis parameter;  // without a name, the series is a single reading

  std::string x_text(double x) const {
    return parameter.name.empty() ? "" : ladder::printed("%.12g", x);
  }
};

struct Reading {
  Curve curve;
  double x;
  Samples samples;
};

template <class Convert>
Samples converted(Samples samples, Convert convert) {
  for (double& sample : samples) sample = convert(sample);
  return samples;
}

// GB/s from bytes, GFLOP/s from operations.
inline Samples billions_per_second(double amount, const Samples& times_us) {
  return converted(times_us, [=](double us) { return amount / us / 1e3; });
}

inline Samples divided_by(double divisor, const Samples& samples) {
  return converted(samples, [=](double sample) { return sample / divisor; });
}

// Between the two nearest samples, as a spreadsheet's PERCENTILE has it.
inline double percentile(const Samples& sorted, double percent) {
  const double place = percent / 100 * static_cast<double>(sorted.size() - 1);
  const auto below = static_cast<std::size_t>(place);
  const std::size_t above = std::min(below + 1, sorted.size() - 1);
  return sorted[below] + (place - static_cast<double>(below)) * (sorted[above] - sorted[below]);
}

inline std::string format_csv(const std::string& experiment, const std::vector<Reading>& readings,
                              const ladder::Provenance& from) {
  using ladder::csv_field;
  using ladder::printed;
  std::string csv =
      "experiment,quantity,series,parameter,x,x_unit,median,min,p10,p90,max,unit,repeats,"
      "gpu,driver,cuda,commit\n";
  for (const auto& [curve, x, samples] : readings) {
    Samples sorted = samples;
    std::sort(sorted.begin(), sorted.end());
    for (const std::string& text :
         {experiment, curve.quantity.name, curve.series, curve.parameter.name}) {
      csv += csv_field(text) + ',';
    }
    csv += curve.x_text(x) + ',' + csv_field(curve.parameter.unit);
    for (const double percent : {50, 0, 10, 90, 100}) {
      csv += printed(",%.6g", percentile(sorted, percent));
    }
    csv += ',' + csv_field(curve.quantity.unit) + printed(",%zu", samples.size());
    for (const std::string& text : {from.gpu, from.driver, from.cuda, from.commit}) {
      csv += ',' + csv_field(text);
    }
    csv += '\n';
  }
  return csv;
}

}  // namespace experiment
