// One call of solve(), with the arrays that it is lent.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "check.hpp"
#include "cudart/audit/auditor.hpp"
#include "practice/plan.hpp"

namespace warpwise::practice {

// Sends the finding and ends the program.
[[noreturn]] void give_up(cudart::Auditor& auditor, const report::Finding& finding);

class Trial final : public Case {
 public:
  Trial(cudart::Auditor& auditor, const Plan& plan, const PlannedCall& call)
      : auditor_(auditor), plan_(plan), call_(call), random_state_(call.seed) {}

  int size(const char* name) const override;

  // For when the check has found nothing wrong.
  void finish();

 private:
  using Bytes = std::vector<unsigned char>;

  struct LentArray {
    std::string name;
    Role role;
    Memory memory;
    Elements type;  // its `data` is not used
    Bytes before;
    Bytes after;
    Bytes fenced;  // pageable memory, with a margin on each side
    void* pointer = nullptr;
    bool was_judged = false;

    [[nodiscard]] Elements view(const Bytes& bytes) const;
    [[nodiscard]] bool is_changed(std::size_t index) const;
    [[nodiscard]] std::size_t first_change(std::size_t from) const;  // the count if there is none
  };

  std::uint64_t random_bits() override;
  void* lend(const char* name, const Elements& values, Role role, Memory memory) override;
  void before_solve() override;
  void after_solve() override;
  const void* result_of(std::size_t array) override;
  void expect_in(std::size_t array, std::size_t columns, const Elements& expected,
                 Tolerance within) override;
  void compare_elements(const char* name, const Elements& got, const Elements& expected,
                        Tolerance within) override;
  void fail_as_wrong(const char* printf_format, ...) override;

  void check_margins(const LentArray& array) const;
  void check_unchanged(const LentArray& array) const;
  [[noreturn]] void fail_with(const char* kind, std::string message, std::string help = "") const;
  [[noreturn]] void wrong_answer(std::string message, std::string help) const;

  cudart::Auditor& auditor_;
  const Plan& plan_;
  const PlannedCall& call_;
  std::uint64_t random_state_;
  std::deque<LentArray> arrays_;
  bool has_called_ = false;
};

}  // namespace warpwise::practice
