#include "practice/referee/trial.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdarg>
#include <cstdio>

#include "practice/referee/comparison.hpp"

namespace warpwise::practice {
namespace {

constexpr std::size_t kMarginBytes = 4096;
constexpr unsigned char kMarginByte = 0xB7;
constexpr std::size_t kMostValuesShown = 12;

// NaN spoils any sum, but fmaxf passes over it; and a maximum passes over what is very negative.
// So the passes have NaN or a negative number, a huge one, and a hugely negative one.
unsigned char poison_byte(unsigned which, bool is_real) {
  const std::array<unsigned char, 3> bytes{static_cast<unsigned char>(is_real ? 0xFF : 0xC3), 0x5A,
                                           0xDA};
  return bytes[which % bytes.size()];
}

bool looks_like_poison(const Elements& values, std::size_t index) {
  const long double value = values.value_at(values.data, index);
  return std::isnan(value) || (std::isfinite(value) && std::abs(value) > 5e8);
}

cudart::LoanPlace place_for(Memory memory) {
  using enum cudart::LoanPlace;
  return std::array{kDevice, kPageable, kPinned, kManaged}[static_cast<std::size_t>(memory)];
}

}  // namespace

void give_up(cudart::Auditor& auditor, const report::Finding& finding) {
  auditor.tell(finding);
  _exit(1);
}

Elements Trial::LentArray::view(const Bytes& bytes) const {
  Elements elements = type;
  elements.data = bytes.data();
  return elements;
}

bool Trial::LentArray::is_changed(std::size_t index) const {
  return std::memcmp(&before[index * type.width], &after[index * type.width], type.width) != 0;
}

std::size_t Trial::LentArray::first_change(std::size_t from) const {
  while (from < type.count && !is_changed(from)) ++from;
  return from;
}

void Trial::fail_with(const char* kind, std::string message, std::string help) const {
  give_up(auditor_, {.kind = kind, .message = std::move(message), .help = std::move(help)});
}

// A small case can be worked through by hand, if its inputs are shown.
void Trial::wrong_answer(std::string message, std::string help) const {
  for (const LentArray& array : arrays_) {
    const Elements given = array.view(array.before);
    const bool can_be_shown =
        given.value_at != nullptr && given.count > 0 && given.count <= kMostValuesShown;
    if (array.role == Role::kOutput || !can_be_shown) continue;
    help += fmt::format("{}{} was {{", help.empty() ? "" : " ", array.name);
    for (std::size_t i = 0; i < given.count; ++i) {
      help += value_text(given, i, given) + (i + 1 < given.count ? ", " : "}.");
    }
  }
  fail_with("wrong-answer", std::move(message), std::move(help));
}

int Trial::size(const char* name) const {
  for (const auto& [key, value] : call_.sizes) {
    if (key == name) return value;
  }
  fail_with(kBrokenCheck, fmt::format("it asks for the size \"{}\", which a case lacks", name));
}

// SplitMix64, because the standard's distributions differ from one library to the next.
std::uint64_t Trial::random_bits() {
  std::uint64_t bits = random_state_ += 0x9E3779B97F4A7C15;
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
  return bits ^ (bits >> 31);
}

void* Trial::lend(const char* name, const Elements& values, Role role, Memory memory) {
  if (has_called_) fail_with(kBrokenCheck, fmt::format("it makes {} after the call", name));
  const auto* first = static_cast<const unsigned char*>(values.data);
  const std::size_t bytes = values.count * values.width;
  LentArray& array = arrays_.emplace_back(LentArray{name, role, memory, values});
  array.before = role == Role::kOutput ? Bytes(bytes, poison_byte(plan_.poison, values.is_real))
                                       : Bytes(first, first + bytes);
  array.after.resize(bytes);
  const unsigned char* contents = array.before.data();
  if (memory == Memory::kHost) {
    array.fenced.assign(bytes + 2 * kMarginBytes, kMarginByte);
    std::copy(array.before.begin(), array.before.end(), &array.fenced[kMarginBytes]);
    contents = &array.fenced[kMarginBytes];
  }
  return array.pointer = auditor_.lend({name, contents, bytes, values.width, place_for(memory),
                                        role != Role::kOutput, role != Role::kInput});
}

void Trial::before_solve() {
  if (std::exchange(has_called_, true)) fail_with(kBrokenCheck, "it calls solve twice in one case");
  auditor_.begin_call();
  auditor_.time_the_host(true);
}

void Trial::after_solve() {
  auditor_.time_the_host(false);
  const auto is_due_at_once = [](const LentArray& array) {
    return array.memory != Memory::kDevice && array.role != Role::kInput;
  };
  const auto fetch_those = [&](bool due_at_once) {
    for (LentArray& array : arrays_) {
      if (is_due_at_once(array) != due_at_once) continue;
      auditor_.fetch(array.after.data(), array.pointer, array.after.size());
    }
  };
  const auto stop_on_error = [this] {
    if (auditor_.has_found_error() && !plan_.skip_kernels) _exit(1);
  };
  fetch_those(true);
  auditor_.end_call();
  stop_on_error();
  fetch_those(false);
  stop_on_error();
  auditor_.take_back_loans();
  for (const LentArray& array : arrays_) {
    if (array.memory == Memory::kHost) check_margins(array);
    if (array.role == Role::kInput) check_unchanged(array);
  }
}

void Trial::check_margins(const LentArray& array) const {
  const auto is_intact = [](const unsigned char* margin) {
    return std::count(margin, margin + kMarginBytes, kMarginByte) == kMarginBytes;
  };
  const bool start_is_intact = is_intact(array.fenced.data());
  if (start_is_intact && is_intact(&array.fenced[kMarginBytes + array.before.size()])) return;
  fail_with("stray-write",
            fmt::format("solve writes {} of {} ({} bytes)",
                        start_is_intact ? "past the end" : "before the start", array.name,
                        array.before.size()),
            "check the size and the offset of each copy to it, which count bytes.");
}

void Trial::check_unchanged(const LentArray& array) const {
  const std::size_t index = array.first_change(0);
  if (index == array.type.count) return;
  std::string message = fmt::format("solve changes {}", element_name(array.name, index));
  if (array.type.value_at != nullptr) {
    message +=
        fmt::format(" from {} to {}", value_text(array.view(array.before), index, array.type),
                    value_text(array.view(array.after), index, array.type));
  }
  fail_with("changed-input", message,
            fmt::format("{} is an input, and the caller still needs it. If you need room to work "
                        "in, allocate your own.",
                        array.name));
}

const void* Trial::result_of(std::size_t array) {
  if (!has_called_) fail_with(kBrokenCheck, "it looks at a result before it calls solve");
  arrays_[array].was_judged = true;
  return arrays_[array].after.data();
}

void Trial::expect_in(std::size_t number, std::size_t columns, const Elements& expected,
                      Tolerance within) {
  result_of(number);
  const LentArray& array = arrays_[number];
  const Elements got = array.view(array.after);
  if (expected.count > got.count) {
    fail_with(kBrokenCheck, fmt::format("it expects {} elements in {}, which holds {}",
                                        expected.count, array.name, got.count));
  }
  if (const Mismatches wrong = find_mismatches(got, expected, within); wrong.count > 0) {
    const std::string value = value_text(got, wrong.first, got);
    const bool is_output = array.role == Role::kOutput;
    const std::string state = array.is_changed(wrong.first) ? "is " + value
                              : is_output                   ? "was never written"
                                                            : "is still " + value;
    std::string help = tally_text(wrong, expected.count);
    if (is_output && array.is_changed(wrong.first) && looks_like_poison(got, wrong.first) &&
        !looks_like_poison(expected, wrong.first)) {
      help += fmt::format("{}If you add to {}, clear it first: it starts out full of garbage.",
                          help.empty() ? "" : " ", array.name);
    }
    wrong_answer(
        fmt::format("{} {}, and should be {}", element_name(array.name, wrong.first, columns),
                    state, value_text(expected, wrong.first, got)),
        help);
  }
  if (const std::size_t stray = array.first_change(expected.count); stray < got.count) {
    fail_with("stray-write",
              fmt::format("solve writes {} to {}, and the answer has only {} element{}",
                          value_text(got, stray, got), element_name(array.name, stray, columns),
                          expected.count, expected.count == 1 ? "" : "s"),
              "leave the rest of the array as it is.");
  }
}

void Trial::compare_elements(const char* name, const Elements& got, const Elements& expected,
                             Tolerance within) {
  if (got.count != expected.count) {
    wrong_answer(
        fmt::format("{} has {} elements, and should have {}", name, got.count, expected.count), "");
  }
  const Mismatches wrong = find_mismatches(got, expected, within);
  if (wrong.count == 0) return;
  wrong_answer(
      fmt::format("element {} of {} is {}, and should be {}", wrong.first, name,
                  value_text(got, wrong.first, got), value_text(expected, wrong.first, got)),
      tally_text(wrong, expected.count));
}

void Trial::fail_as_wrong(const char* printf_format, ...) {
  std::array<char, 1024> message{};
  std::va_list values;
  va_start(values, printf_format);
  std::vsnprintf(message.data(), message.size(), printf_format, values);
  va_end(values);
  wrong_answer(message.data(), "");
}

void Trial::finish() {
  if (!has_called_) fail_with(kBrokenCheck, "it does not call solve through test.call");
  for (const LentArray& array : arrays_) {
    if (array.role != Role::kOutput || array.was_judged || array.before.empty()) continue;
    fail_with(kBrokenCheck, fmt::format("it never looks at the output {}", array.name));
  }
  auditor_.tell(report::CasePassed{plan_.token_for(call_)});
}

}  // namespace warpwise::practice
