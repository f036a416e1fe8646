#include "cudart/audit/audit.hpp"

#include <cuda_runtime_api.h>

#include <cstring>
#include <optional>

#include "cudart/audit/auditor.hpp"
#include "cudart/audit/host_timer.hpp"
#include "cudart/audit/ledger.hpp"
#include "cudart/host/call.hpp"
#include "cudart/host/host_platform.hpp"
#include "cudart/host/lock.hpp"
#include "cudart/host/reporter.hpp"

namespace warpwise::cudart {
namespace {

constexpr std::uint64_t kStepsPerCall = 200;
constexpr unsigned kMostCallsAfterError = 200;
constexpr std::uint64_t kStepsPerLaunch = 2000;
constexpr std::uint64_t kStepsPerWait = 2000;
constexpr std::uint64_t kTransferredBytesPerStep = 32;

struct Books {
  bool skip_kernels = false;
  unsigned calls_after_error = 0;
  analysis::MeterTotals totals;
  std::optional<Ledger> ledger;  // during a call of solve()
};
std::optional<Books> books;  // only under a grader

bool is_in_solve() { return books && books->ledger; }

void add_host_steps(std::uint64_t steps) {
  books->totals.steps += steps;
  if (!books->totals.is_exhausted()) return;
  send(report::Finding{.kind = "timeout",
                       .message = "the host was still calling CUDA when the program was stopped",
                       .locations = {host_location(call_site(), "this was its last call")}});
  stop_as_endless();
}

class RuntimeAuditor final : public Auditor {
 public:
  void start(std::uint64_t step_limit, bool skip_kernels) override {
    books = Books{.skip_kernels = skip_kernels, .totals = {.step_limit = step_limit}};
  }

  void time_the_host(bool on) override { set_host_timer(on); }

  void* lend(const Loan& loan) override {
    const bool on_device = loan.place == LoanPlace::kDevice;
    if (loan.is_input)
      (on_device ? usage_.device_input_bytes : usage_.host_input_bytes) += loan.bytes;
    if (loan.is_output && !on_device) usage_.host_output_bytes += loan.bytes;
    if (loan.is_input && !on_device) watch_values(loan);
    if (loan.place == LoanPlace::kPageable) return const_cast<void*>(loan.contents);
    if (loan.bytes == 0) return nullptr;

    void* memory = nullptr;
    if (on_device) cudaMalloc(&memory, loan.bytes);
    if (loan.place == LoanPlace::kPinned) cudaMallocHost(&memory, loan.bytes);
    if (loan.place == LoanPlace::kManaged) cudaMallocManaged(&memory, loan.bytes);
    cudaMemcpy(memory, loan.contents, loan.bytes, cudaMemcpyDefault);
    if (on_device) device().memory.rename(address_of(memory), loan.name);
    loans_.emplace_back(memory, loan.place);
    return memory;
  }

  // The host reads its own kinds of memory without waiting, as solve()'s caller would.
  void fetch(void* to, const void* lent, std::size_t bytes) override {
    if (sim::is_device_address(address_of(lent))) {
      cudaMemcpy(to, lent, bytes, cudaMemcpyDeviceToHost);
    } else if (bytes != 0) {
      std::memcpy(to, lent, bytes);
    }
  }

  void take_back_loans() override {
    for (const auto& [memory, place] : std::exchange(loans_, {})) {
      place == LoanPlace::kPinned ? cudaFreeHost(memory) : cudaFree(memory);
    }
  }

  void begin_call() override {
    const Locked locked;
    books->ledger.emplace();
    steps_before_call_ = books->totals.steps;
    usage_.host_input_values = books->totals.values_not_loaded.size();
  }

  void end_call() override {
    device_call("the end of solve", [] { cudaDeviceSynchronize(); });
    const Locked locked;
    analysis::MeterTotals& totals = books->totals;
    usage_.spendings = books->ledger->spendings();
    usage_.steps = totals.steps - steps_before_call_;
    usage_.host_input_values_loaded = usage_.host_input_values - totals.values_not_loaded.size();
    totals.values_not_loaded.clear();
    books->ledger.reset();
    tell(std::exchange(usage_, {}));
  }

  [[nodiscard]] bool has_found_error() const override { return has_sent_error(); }

  void tell(const report::Record& record) override {
    const Locked locked;
    send(record);
    flush_everything();
  }

 private:
  // Smaller elements may reach the device at any alignment, and so make other words.
  static void watch_values(const Loan& loan) {
    std::uint32_t word = 0;
    if (loan.element_bytes % sizeof word != 0) return;
    for (std::size_t offset = 0; offset < loan.bytes; offset += sizeof word) {
      std::memcpy(&word, static_cast<const std::byte*>(loan.contents) + offset, sizeof word);
      books->totals.values_not_loaded.insert(word);
    }
  }

  std::vector<std::pair<void*, LoanPlace>> loans_;
  report::Usage usage_;
  std::uint64_t steps_before_call_ = 0;
};

}  // namespace

void audit_call() {
  if (!books) return;
  const std::string_view name = call_name();
  if (is_in_solve() && name.starts_with("cuda")) books->ledger->add(name, call_site(), 1);
  add_host_steps(kStepsPerCall);
  // The verdict is settled, and a loop of calls that fail would only be slow to report.
  if (has_sent_error() && !books->skip_kernels && ++books->calls_after_error > kMostCallsAfterError)
    stop_as_endless();
}

void audit_submitted(const Work& work) {
  if (!is_in_solve()) return;
  books->ledger->add_submitted(work);
  if (const auto* copy = std::get_if<Copy>(&work.action)) {
    add_host_steps(bytes_in(copy->extent) / kTransferredBytesPerStep);
  } else if (const auto* fill = std::get_if<Fill>(&work.action)) {
    add_host_steps(bytes_in(fill->extent) / kTransferredBytesPerStep);
  } else if (std::holds_alternative<KernelCall>(work.action)) {
    add_host_steps(kStepsPerLaunch);
  }
}

std::unique_ptr<analysis::Meter> meter_for(const KernelCall& call) {
  if (!books) return nullptr;
  return std::make_unique<analysis::Meter>(device(), *call.kernel->program, books->totals);
}

void audit_slice(const Work& work, sim::Progress progress) {
  if (!work.meter) return;
  if (progress == sim::Progress::kWaiting) books->totals.steps += kStepsPerWait;
  work.meter->count_instructions(work.launch->launch().tallies());
  if (!books->totals.is_exhausted() || progress == sim::Progress::kFaulted) return;
  report_interruption(work);
  stop_as_endless();
}

void audit_finished(const Work& work, const report::Launch& launch) {
  if (!is_in_solve() || !work.meter) return;
  books->ledger->add_finished(std::get<KernelCall>(work.action), launch,
                              work.meter->spendings(work.launch->launch()));
}

bool kernels_are_skipped() { return books && books->skip_kernels; }

}  // namespace warpwise::cudart

warpwise::cudart::Auditor* warpwise_auditor() {
  static warpwise::cudart::RuntimeAuditor auditor;
  return &auditor;
}
