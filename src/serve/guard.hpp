// Who may talk to the server. Each admit_ function writes the refusal when it says no.
#pragma once

#include <httplib.h>

#include <string>

namespace warpwise::serve {

inline constexpr const char* kPlainText = "text/plain; charset=utf-8";
inline constexpr const char* kDeskRoute = "/api/exercises";

// 128 random bits, in hex.
std::string new_token();

bool has_token(const std::string& token, const httplib::Request& request);

// Refuses a request that another web page made.
bool admit_origin(const httplib::Request& request, httplib::Response& response);

// Without the token it admits only a GET, which runs nothing, and none of the learner's files.
bool admit_to_api(const std::string& token, const httplib::Request& request,
                  httplib::Response& response);

void refuse(httplib::Response& response, int status, const std::string& reason);

}  // namespace warpwise::serve
