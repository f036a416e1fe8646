#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace warpwise::toolchain {

// What a program asks of the dynamic loader.
struct Linkage {
  std::vector<std::string> libraries;  // "libcudart.so.13"
  std::vector<std::string> symbols;    // those that it uses and does not define
  std::vector<std::string> exports;    // those that it defines for others
  bool has_rpath = false;              // DT_RPATH, which outranks LD_LIBRARY_PATH
  bool has_static_cudart = false;
};

// Throws an Error if the file is not a whole 64-bit ELF file.
Linkage read_linkage(const std::filesystem::path& program);

}  // namespace warpwise::toolchain
