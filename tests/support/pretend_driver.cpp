// The driver calls with which `warpwise` looks for a card. Two variables make it misbehave.
#include <cstdio>
#include <cstdlib>

namespace {

int setting(const char* variable, int otherwise) {
  const char* text = std::getenv(variable);
  return text == nullptr ? otherwise : std::atoi(text);
}

}  // namespace

extern "C" {

int cuInit(unsigned /*flags*/) { return setting("PRETEND_INIT_STATUS", 0); }

int cuDriverGetVersion(int* version) {
  *version = setting("PRETEND_DRIVER_VERSION", 99000);
  return 0;
}

int cuDeviceGet(int* device, int ordinal) {
  *device = ordinal;
  return 0;
}

int cuDeviceGetName(char* name, int size, int /*device*/) {
  std::snprintf(name, size, "Pretend RTX");
  return 0;
}

int cuDeviceGetAttribute(int* value, int attribute, int /*device*/) {
  constexpr int kComputeCapabilityMajor = 75;
  *value = attribute == kComputeCapabilityMajor ? 8 : 6;
  return 0;
}
}
