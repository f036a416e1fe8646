// Results as a CSV file, version 1.
#pragma once

#include <string>
#include <vector>

#include "csv_field.hpp"
#include "printed.hpp"
#include "result.hpp"

namespace ladder {

inline std::string format_csv(const std::vector<CaseResults>& cases, const Provenance& from) {
  std::string csv = "case,variant,role,median_ms,min_ms,max_ms,rate,unit,gpu,driver,cuda,commit\n";
  for (const CaseResults& measured : cases) {
    for (const Result& result : measured.results) {
      const Timing& timing = result.timing;
      csv += csv_field(measured.name) + ',' + csv_field(result.variant) + ',' +
             role_name(result.role) +
             printed(",%.6f,%.6f,%.6f,%.3f", timing.median_ms, timing.min_ms, timing.max_ms,
                     result.rate());
      for (const std::string& text :
           {result.work.unit, from.gpu, from.driver, from.cuda, from.commit}) {
        csv += ',' + csv_field(text);
      }
      csv += '\n';
    }
  }
  return csv;
}

}  // namespace ladder
