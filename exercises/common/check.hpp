// What an exercise's check.cpp is written with. docs/exercises.md shows how.
// Every check is compiled on the learner's machine, so this includes little and only passes
// things on to the referee.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <vector>

enum class Memory : std::uint8_t { kDevice, kHost, kPinned, kManaged };

// A value is right if it lies within absolute + relative * |expected| of what is expected.
struct Tolerance {
  double absolute = 0;
  double relative = 0;
};

// An array of any type, as the referee sees it.
struct Elements {
  template <typename T>
  explicit Elements(const std::vector<T>& values)
      : data(values.data()),
        count(values.size()),
        width(sizeof(T)),
        is_real(std::is_floating_point_v<T>) {
    static_assert(std::is_trivially_copyable_v<T>);
    if constexpr (std::is_arithmetic_v<T>) {
      value_at = [](const void* all, std::size_t i) -> long double {
        return static_cast<const T*>(all)[i];
      };
    }
  }

  const void* data;
  std::size_t count;
  std::size_t width;  // of one, in bytes
  bool is_real;
  long double (*value_at)(const void* all, std::size_t i) = nullptr;  // for numbers only
};

class Case;

// An array that solve() gets. Indexing gives the values that it had before the call.
template <typename T>
class Array {
 public:
  const T& operator[](std::size_t i) const { return given_[i]; }
  std::size_t size() const { return given_.size(); }

  // Makes messages name a row and a column.
  Array columns(std::size_t count) const {
    Array table = *this;
    table.columns_ = count;
    return table;
  }

  // Of any type, so that an array of floats can serve as one of float4.
  template <typename Pointee>
  operator Pointee*() const {
    return static_cast<Pointee*>(lent_.pointer);
  }

 private:
  friend class Case;
  struct Lent {
    std::size_t number;
    void* pointer;
  };

  Array(const std::vector<T>& given, Lent lent) : given_(given), lent_(lent) {}

  std::vector<T> given_;
  Lent lent_;
  std::size_t columns_ = 0;
};

// One entry of "cases" in exercise.json. A failure ends the program, so no call returns from one.
class Case {
 public:
  virtual int size(const char* name) const = 0;

  // Both ends are included.
  template <typename T>
  T pick(T low, T high) {
    const std::uint64_t bits = random_bits();
    if constexpr (std::is_floating_point_v<T>) {
      return static_cast<T>(low + (high - low) * (static_cast<double>(bits >> 11) * 0x1p-53));
    } else {
      const auto first = static_cast<std::uint64_t>(low);
      const std::uint64_t choices = static_cast<std::uint64_t>(high) - first + 1;
      return static_cast<T>(choices == 0 ? bits : first + bits % choices);
    }
  }

  template <typename T>
  std::vector<T> random(std::size_t count, T low, T high) {
    std::vector<T> values(count);
    for (T& value : values) value = pick(low, high);
    return values;
  }

  // Must come back unchanged.
  template <typename T>
  Array<T> input(const char* name, const std::vector<T>& values, Memory memory = Memory::kDevice) {
    return make(name, values, Role::kInput, memory);
  }

  // Starts out full of garbage, and must go through expect() or read().
  template <typename T>
  Array<T> output(const char* name, std::size_t count, Memory memory = Memory::kDevice) {
    return make(name, std::vector<T>(count), Role::kOutput, memory);
  }

  // For work in place, and for scratch space.
  template <typename T>
  Array<T> in_out(const char* name, const std::vector<T>& values, Memory memory = Memory::kDevice) {
    return make(name, values, Role::kInOut, memory);
  }

  template <typename... Parameters, typename... Arguments>
  void call(void (*solve)(Parameters...), const Arguments&... arguments) {
    before_solve();
    solve(arguments...);
    after_solve();
  }

  // If fewer values are expected than the array holds, the rest must be as they were.
  template <typename T, typename Expected>
  void expect(const Array<T>& array, const std::vector<Expected>& expected, Tolerance within = {}) {
    static_assert(std::is_arithmetic_v<T> && std::is_arithmetic_v<Expected>);
    expect_in(array.lent_.number, array.columns_, Elements(expected), within);
  }

  // These three are for an answer that can be right in more than one way.
  template <typename T>
  std::vector<T> read(const Array<T>& array) {
    std::vector<T> values(array.size());
    const void* result = result_of(array.lent_.number);
    if (!values.empty()) std::memcpy(values.data(), result, values.size() * sizeof(T));
    return values;
  }

  template <typename T, typename Expected>
  void compare(const char* name, const std::vector<T>& got, const std::vector<Expected>& expected,
               Tolerance within = {}) {
    static_assert(std::is_arithmetic_v<T> && std::is_arithmetic_v<Expected>);
    compare_elements(name, Elements(got), Elements(expected), within);
  }

  template <typename... Values>
  [[noreturn]] void fail(const char* printf_format, Values... values) {
    fail_as_wrong(printf_format, values...);
    __builtin_unreachable();
  }

 protected:
  enum class Role : std::uint8_t { kInput, kOutput, kInOut };

  ~Case() = default;

  virtual std::uint64_t random_bits() = 0;
  // Arrays are numbered from 0 as they are lent.
  virtual void* lend(const char* name, const Elements& values, Role role, Memory memory) = 0;
  virtual void before_solve() = 0;
  virtual void after_solve() = 0;
  virtual const void* result_of(std::size_t array) = 0;
  virtual void expect_in(std::size_t array, std::size_t columns, const Elements& expected,
                         Tolerance within) = 0;
  virtual void compare_elements(const char* name, const Elements& got, const Elements& expected,
                                Tolerance within) = 0;
  virtual void fail_as_wrong(const char* printf_format, ...) = 0;

 private:
  template <typename T>
  Array<T> make(const char* name, const std::vector<T>& values, Role role, Memory memory) {
    return {values, {arrays_made_++, lend(name, Elements(values), role, memory)}};
  }

  std::size_t arrays_made_ = 0;
};

// Each check.cpp defines this. It runs once for each case, and calls solve() once.
extern "C" void check(Case& test);
