#include "cudart/host/call.hpp"

#include <fmt/core.h>

#include <new>

#include "cudart/audit/audit.hpp"
#include "cudart/host/lifetime.hpp"
#include "cudart/host/lock.hpp"
#include "cudart/host/page_guard.hpp"
#include "cudart/host/reporter.hpp"

namespace warpwise::cudart {
namespace {

struct ErrorWords {
  int code;
  const char* name;
  const char* text;
};

// The toolkit's own words, which programs print. The first entry serves for an unknown code.
constexpr ErrorWords kErrorWords[] = {
#include "error_words.inc"
};

const ErrorWords& words_for(cudaError_t code) {
  for (const ErrorWords& words : kErrorWords) {
    if (words.code == code) return words;
  }
  return kErrorWords[0];
}

struct CallInProgress {
  const char* name = nullptr;
  Origin site = 0;
};
thread_local CallInProgress this_call;

cudaError_t report_failure(const Failure& failure) {
  if (!failure.message.empty()) {
    report::Finding finding{.kind = failure.kind,
                            .message = failure.message,
                            .locations = failure.related,
                            .help = failure.help,
                            .learn_more = failure.learn_more};
    const std::string label =
        fmt::format("{} fails with {}", call_name(), error_name(failure.code));
    finding.locations.insert(finding.locations.begin(), host_location(call_site(), label));
    send(finding);
  }
  return last_error() = failure.code;
}

// It takes no lock, which a thread that the child lacks may hold for ever.
cudaError_t fail_in_forked_child(const char* name) {
  this_call = {.name = name};
  const cudaError_t status =
      report_failure({.code = cudaErrorInitializationError,
                      .message = "a process that was forked after CUDA had started cannot use it",
                      .help = "fork before the first CUDA call, or let the child exec a program."});
  this_call = {};
  return status;
}

cudaError_t attempt_call(void (*invoke)(const void*), const void* body) {
  try {
    if (in_host_function()) {
      fail(cudaErrorNotPermitted, "a stream's host function may not call CUDA",
           "set a flag in the host function, and make the call from one of your own threads.");
    }
    invoke(body);
    return cudaSuccess;
  } catch (const Failure& failure) {
    return report_failure(failure);
  } catch (const std::bad_alloc&) {
    refuse("this machine has too little memory to simulate the program", "try a smaller problem.");
  } catch (const std::exception& error) {
    refuse(fmt::format("the simulator cannot go on: {}", error.what()),
           "run the program on a card with `warpwise run --gpu`.");
  }
}

}  // namespace

void fail(cudaError_t code, std::string message, std::string help) {
  throw Failure{.code = code, .message = std::move(message), .help = std::move(help)};
}

void fail_quietly(cudaError_t code) { throw Failure{.code = code}; }

void fail_on_null(const char* what) {
  fail(cudaErrorInvalidValue, fmt::format("{} got a null pointer as {}", call_name(), what),
       "pass the address of a variable, as in &value.");
}

void fail_on_value(const char* what, long long value) {
  fail(cudaErrorInvalidValue, fmt::format("{} is not a valid {} for {}", value, what, call_name()),
       "check the order of the arguments, and that each has been given a value.");
}

void check_flags(unsigned long long flags, unsigned long long allowed) {
  if ((flags & ~allowed) != 0) fail_on_value("set of flags", static_cast<long long>(flags));
}

void refuse(std::string message, std::string help) {
  send(report::Finding{.kind = "unsupported",
                       .message = std::move(message),
                       .locations = {host_location(call_site(), "the run stops here")},
                       .help = std::move(help)});
  stop_as_unsupported();
}

const char* call_name() { return this_call.name; }

Origin call_site() {
  if (this_call.site == 0) this_call.site = capture_origin();
  return this_call.site;
}

void set_call_site(Origin origin) { this_call.site = origin; }

cudaError_t& last_error() {
  thread_local cudaError_t error = cudaSuccess;
  return error;
}

cudaError_t& sticky_error() {
  static cudaError_t error = cudaSuccess;
  return error;
}

void check_device_health() {
  if (sticky_error() != cudaSuccess) fail_quietly(sticky_error());
}

bool& default_stream_is_per_thread() {
  thread_local bool per_thread = false;
  return per_thread;
}

bool& in_host_function() {
  thread_local bool inside = false;
  return inside;
}

std::atomic<unsigned>& host_functions_running() {
  static std::atomic<unsigned> count = 0;
  return count;
}

const char* error_name(cudaError_t code) { return words_for(code).name; }
const char* error_text(cudaError_t code) { return words_for(code).text; }

cudaError_t run_call(const char* name, void (*invoke)(const void*), const void* body) {
  if (this_call.name != nullptr) {
    invoke(body);
    return cudaSuccess;
  }
  if (!start_cuda_in_this_process()) return fail_in_forked_child(name);
  const Locked locked;
  this_call = {.name = name};
  const cudaError_t status = attempt_call(invoke, body);
  audit_call();
  this_call = {};
  flush_records();
  raise_guards();
  return status;
}

}  // namespace warpwise::cudart
