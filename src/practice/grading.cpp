#include "practice/grading.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstring>

#include "practice/libraries.hpp"
#include "practice/pass.hpp"
#include "practice/rules.hpp"
#include "toolchain/error.hpp"

namespace warpwise::practice {
namespace {

constexpr unsigned kPasses = 3;

void throw_if_stopped(const Grading& grading) {
  if (toolchain::interruption() != 0 || (grading.should_stop && grading.should_stop())) {
    throw toolchain::Error("interrupted");
  }
}

// Takes an answer that compiles through all passes and rules, up to its first failure.
class Examination {
 public:
  Examination(const Contest& contest, const Grading& grading, Verdict& verdict)
      : contest_(contest), exercise_(contest.exercise), grading_(grading), verdict_(verdict) {}

  void conduct() {
    if (gives_right_answers() && is_free_of_warnings() && works_on_the_device()) judge_costs();
  }

 private:
  // After the largest case comes a small one twice, for a solve() that remembers something.
  [[nodiscard]] Plan plan_for(unsigned pass) const {
    Plan plan{.step_limit = exercise_.work_limit, .poison = pass};
    std::vector<Sizes> cases = exercise_.cases;
    cases.insert(cases.end(), 2, exercise_.cases[cases.size() > 2 ? 1 : 0]);
    for (const Sizes& sizes : cases) {
      const std::uint64_t number =
          (grading_.seed * kPasses + pass) * cases.size() + plan.calls.size();
      plan.calls.push_back({sizes, number * 0xD1B54A32D192ED03 + 1});
    }
    return plan;
  }

  // Schedule 0 runs blocks and warps in order.
  [[nodiscard]] std::uint64_t schedule_for(unsigned pass) const {
    return pass == 0 ? 0 : grading_.seed * kPasses + pass;
  }

  [[nodiscard]] Pass run(const Plan& plan, std::uint64_t schedule) const {
    Pass pass = run_pass(contest_, plan, schedule);
    throw_if_stopped(grading_);
    return pass;
  }

  bool fail(std::vector<report::Finding> findings, std::size_t call) {
    const Plan plan = plan_for(0);
    place_findings(findings, contest_.file);
    verdict_.reason = findings.front().kind;
    if (const auto own = exercise_.help.find(verdict_.reason); own != exercise_.help.end())
      findings.front().help = own->second;
    verdict_.findings = std::move(findings);
    if (call < plan.calls.size()) verdict_.failing_case = describe(plan.calls[call].sizes);
    return false;
  }

  // What else than its sizes makes a call fail, found by running it in other company.
  [[nodiscard]] std::string circumstance(unsigned number, std::size_t call) const {
    Plan plan = plan_for(number);
    plan.calls.resize(call + 1);
    if (number > 0 && run(plan, 0).errors.empty()) {
      return "It passes when threads run in order of their index, which a GPU does not "
             "promise.";
    }
    plan.calls = {plan.calls.back()};
    if (call > 0 && run(plan, 0).errors.empty()) {
      return "It passes as the first call of solve, so something is left over from an earlier "
             "call: look at static, __device__ and __constant__ variables.";
    }
    return "";
  }

  bool gives_right_answers() {
    for (unsigned number = 0; number < kPasses; ++number) {
      const Plan plan = plan_for(number);
      Pass& pass = passes_.emplace_back(run(plan, schedule_for(number)));
      if (pass.errors.empty()) continue;
      report::Finding& first = pass.errors.front();
      if (!pass.was_slow && pass.failed_call < plan.calls.size()) {
        const std::string more = circumstance(number, pass.failed_call);
        if (!more.empty() && !first.help.empty())
          first.help += first.help.ends_with('.') ? " " : ". ";
        first.help += more;
      }
      verdict_.output = pass.output;
      return fail(pass.errors, pass.failed_call);
    }
    verdict_.usage = passes_.front().usages.at(last_case());
    return true;
  }

  bool is_free_of_warnings() {
    for (Pass& pass : passes_) {
      for (report::Finding& warning : pass.warnings) warning.severity = report::Severity::kError;
      if (!pass.warnings.empty()) return fail(pass.warnings, pass.warned_call);
    }
    return true;
  }

  bool works_on_the_device() {
    for (const Pass& pass : passes_) {
      for (std::size_t call = 0; call < pass.usages.size(); ++call) {
        if (const auto finding = find_host_work(exercise_, pass.usages[call]))
          return fail({*finding}, call);
      }
    }
    // Without kernels a host's loop may never see its flag change, so it gets few steps.
    constexpr std::uint64_t kSpareSteps = 200'000;
    Plan plan = plan_for(0);
    plan.calls = {plan.calls[last_case()]};
    plan.skip_kernels = true;
    plan.step_limit = 2 * verdict_.usage.steps + kSpareSteps;
    if (run(plan, 0).failed_call == 1) return fail({needless_kernels(verdict_.usage)}, last_case());
    const auto serial = exercise_.serial ? std::nullopt : find_serial_work(verdict_.usage);
    return !serial || fail({*serial}, last_case());
  }

  void judge_costs() {
    for (const Pass& pass : passes_) {
      const report::Usage& usage = pass.usages.at(last_case());
      const std::vector<Cost> costs = costs_of(exercise_, usage);
      std::vector<report::Finding> missed;
      for (const Cost& cost : costs) {
        if (!cost.met) missed.push_back(missed_budget(cost, usage));
      }
      if (verdict_.costs.empty() || !missed.empty()) verdict_.costs = costs;
      if (missed.empty()) continue;
      fail(missed, last_case());
      return;
    }
  }

  [[nodiscard]] std::size_t last_case() const { return exercise_.cases.size() - 1; }

  const Contest& contest_;
  const Exercise& exercise_;
  const Grading& grading_;
  Verdict& verdict_;
  std::vector<Pass> passes_;
};

}  // namespace

std::string unreadable_because(const std::string& file) {
  constexpr std::uintmax_t kLargestFile = 1 << 20;
  if (access(file.c_str(), R_OK) != 0)
    return fmt::format("cannot read {}: {}", file, std::strerror(errno));
  if (!fs::is_regular_file(file) || fs::path(file).extension() != ".cu") {
    return fmt::format("{} is not a .cu file", file);
  }
  if (fs::file_size(file) > kLargestFile) return fmt::format("{} is larger than 1 MiB", file);
  return "";
}

Grader::Grader(Exercise exercise, Grading grading)
    : exercise_(std::move(exercise)),
      grading_(std::move(grading)),
      check_(compile_check(exercise_)) {}

Verdict Grader::grade(const std::string& file) const {
  Verdict verdict{.exercise = exercise_.name, .file = file};
  const auto refused = [&](std::vector<report::Finding> findings) {
    verdict.reason = findings.empty() ? "compile-error" : findings.front().kind;
    verdict.findings = std::move(findings);
    return verdict;
  };
  if (std::string cause = unreadable_because(file); !cause.empty()) {
    return refused({{.kind = "unreadable", .message = std::move(cause)}});
  }
  const toolchain::Build answer = compile_answer(file, grading_.should_stop);
  throw_if_stopped(grading_);
  if (answer.obstacles.empty()) verdict.compiler_output = answer.output;
  if (answer.program.empty()) return refused(answer.obstacles);
  if (const auto mismatch = check_signature(exercise_, check_.program, file, answer.program)) {
    return refused({*mismatch});
  }
  const Contest contest{exercise_, file, answer.program, check_.program, grading_.should_stop};
  Examination(contest, grading_, verdict).conduct();
  return verdict;
}

Verdict grade(const Exercise& exercise, const std::string& file, const Grading& grading) {
  return Grader(exercise, grading).grade(file);
}

}  // namespace warpwise::practice
