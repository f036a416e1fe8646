#include "toolchain/gpu.hpp"

#include <dlfcn.h>

#include <array>
#include <cstdlib>
#include <fstream>

#include "toolchain/error.hpp"
#include "toolchain/files.hpp"

namespace warpwise::toolchain {
namespace {

// From CUresult and CUdevice_attribute in cuda.h.
constexpr int kStubLibrary = 34;
constexpr int kNoDevice = 100;
constexpr int kNotFound = 500;
constexpr int kDriverMismatch = 803;
constexpr int kComputeCapabilityMajor = 75;
constexpr int kComputeCapabilityMinor = 76;

// The driver is loaded by name, so that Warpwise builds and starts on machines that have none.
template <typename... Arguments>
int call_driver(void* driver, const char* name, Arguments... arguments) {
  const auto function = reinterpret_cast<int (*)(Arguments...)>(dlsym(driver, name));
  return function == nullptr ? kNotFound : function(arguments...);
}

int describe_first_card(void* driver, Gpu& gpu) {
  int device = 0;
  int major = 0;
  int minor = 0;
  std::array<char, 256> name{};
  int status = call_driver(driver, "cuInit", 0U);
  const auto then = [&](const char* function, auto... arguments) {
    if (status == 0) status = call_driver(driver, function, arguments...);
  };
  then("cuDeviceGet", &device, 0);
  then("cuDeviceGetName", name.data(), static_cast<int>(name.size() - 1), device);
  then("cuDeviceGetAttribute", &major, kComputeCapabilityMajor, device);
  then("cuDeviceGetAttribute", &minor, kComputeCapabilityMinor, device);
  then("cuDriverGetVersion", &gpu.driver_version);
  gpu.name = name.data();
  gpu.compute_capability = 10 * major + minor;
  return status;
}

// Class 0x03 is a display controller; NVIDIA also makes bridges and sound devices.
bool has_nvidia_card(const fs::path& pci_devices) {
  const auto word_in = [](const fs::path& file) {
    std::string word;
    std::ifstream(file) >> word;
    return word;
  };
  std::error_code no_bus;
  for (const fs::path& device : fs::directory_iterator(pci_devices, no_bus)) {
    if (word_in(device / "vendor") == "0x10de" && word_in(device / "class").starts_with("0x03")) {
      return true;
    }
  }
  return false;
}

GpuSearch fault(std::string advice) { return {.advice = std::move(advice), .is_a_fault = true}; }

}  // namespace

GpuSearch look_for_gpu(const fs::path& pci_devices) {
  void* driver = dlopen("libcuda.so.1", RTLD_LAZY | RTLD_LOCAL);
  Gpu gpu;
  const int status = driver == nullptr ? kNoDevice : describe_first_card(driver, gpu);
  if (status == 0) return {.gpu = gpu};

  if (const char* visible = std::getenv("CUDA_VISIBLE_DEVICES"); visible && status == kNoDevice) {
    return {.advice = fmt::format("CUDA_VISIBLE_DEVICES is '{}', and no card answers to that. If "
                                  "this machine has one, unset the variable",
                                  visible)};
  }
  if (status == kDriverMismatch) {
    return fault(
        "NVIDIA's driver has been updated, and its old version is still loaded. Restart the "
        "machine");
  }
  if (status != kNoDevice && status != kStubLibrary) {
    return fault(fmt::format(
        "NVIDIA's driver does not start (CUresult {}). See what `nvidia-smi` says; restarting the "
        "machine often helps",
        status));
  }
  if (!has_nvidia_card(pci_devices)) {
    return {.advice =
                "no NVIDIA card was found. If this is WSL on a machine that has one, update its "
                "driver in Windows"};
  }
  if (status == kStubLibrary) {
    return fault(
        "the toolkit's stand-in for libcuda is loaded in place of the driver. Take the `stubs` "
        "folder out of LD_LIBRARY_PATH");
  }
  return fault(
      "this machine has an NVIDIA card, but no driver answers for it. Install your "
      "distribution's NVIDIA driver (on Ubuntu, `sudo ubuntu-drivers install`) and restart. A "
      "container must be started with `--gpus all`");
}

// A driver runs the programs of any toolkit up to its own major version.
void check_driver(const Gpu& gpu, int cuda_major) {
  const int driver_major = gpu.driver_version / 1000;
  if (driver_major >= cuda_major) return;
  throw Error(
      "the driver is too old: it knows CUDA up to {}.{}, and nvcc is of CUDA {}. Update the driver "
      "(CUDA 12 needs version 525, and CUDA 13 version 580){}",
      driver_major, gpu.driver_version % 1000 / 10, cuda_major,
      driver_major >= 12 ? fmt::format(", or set WARPWISE_NVCC to an nvcc of CUDA {}", driver_major)
                         : "");
}

}  // namespace warpwise::toolchain
