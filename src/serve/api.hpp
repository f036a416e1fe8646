// The routes under /api/, which docs/server.md describes.
#pragma once

#include <httplib.h>

#include <string>

#include "serve/desk.hpp"
#include "serve/runner.hpp"

namespace warpwise::serve {

bool is_api_request(const httplib::Request& request);

// The routes trust that admit_to_api has let the request through.
void add_api(httplib::Server& server, Runner& runner, Desk& desk, const std::string& token);

}  // namespace warpwise::serve
