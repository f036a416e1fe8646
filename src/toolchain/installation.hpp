// Where Warpwise's own files are, judged from where its program is.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace warpwise::toolchain {

// The folder that holds course/ and patterns/: WARPWISE_HOME, or share/warpwise of an installed
// copy, or else the checkout. What is installed lies as it does in the checkout.
std::filesystem::path home_folder();

// The built course.
std::filesystem::path site_folder();

// What to do about a missing part, which `make TARGET` builds in a checkout.
std::string how_to_get(std::string_view target);

bool is_installed_copy();

// The folder that holds our libcudart.
std::filesystem::path runtime_folder();

// WARPWISE_CACHE, or else the user's cache folder. Empty if the user has none.
std::filesystem::path cache_folder();

}  // namespace warpwise::toolchain
