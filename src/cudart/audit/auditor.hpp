// What the runtime does for the referee, the program that calls a learner's solve(). Both come
// from one build. The referee finds it by name, since only the learner's code knows which version
// of CUDA is loaded.
#pragma once

#include <cstddef>
#include <cstdint>

#include "report/stream.hpp"

namespace warpwise::cudart {

enum class LoanPlace : std::uint8_t { kDevice, kPageable, kPinned, kManaged };

// An array that solve() may use for one call.
struct Loan {
  const char* name;
  const void* contents;
  std::size_t bytes;
  std::size_t element_bytes;
  LoanPlace place;
  bool is_input;
  bool is_output;
};

class Auditor {
 public:
  // Past the limit, the run ends with a finding of kind `timeout`.
  virtual void start(std::uint64_t step_limit, bool skip_kernels) = 0;

  // While this is on, a host that computes for a second in all is taken to be in an endless loop.
  virtual void time_the_host(bool on) = 0;

  // Pageable memory is the caller's own: it gets its contents' address back.
  virtual void* lend(const Loan& loan) = 0;
  virtual void fetch(void* to, const void* lent, std::size_t bytes) = 0;
  virtual void take_back_loans() = 0;

  // The end waits for the device, and sends what was used since the beginning.
  virtual void begin_call() = 0;
  virtual void end_call() = 0;

  [[nodiscard]] virtual bool has_found_error() const = 0;
  virtual void tell(const report::Record& record) = 0;

 protected:
  ~Auditor() = default;
};

}  // namespace warpwise::cudart

extern "C" warpwise::cudart::Auditor* warpwise_auditor();
