#include "serve/guard.hpp"

#include <fmt/ranges.h>
#include <unistd.h>

#include <array>
#include <cstring>

#include "toolchain/error.hpp"

namespace warpwise::serve {
namespace {

// A web page can point its own domain at 127.0.0.1, but its requests then carry that domain.
// Any port is accepted, because a tunnel may forward a different one.
bool is_local_host(const std::string& host) {
  const std::string name =
      host.substr(0, host.find(':', host.starts_with('[') ? host.find(']') : 0));
  return name == "localhost" || name == "127.0.0.1" || name == "[::1]";
}

// The body stays unread, so the connection is of no more use.
bool turn_away(httplib::Response& response, const char* reason) {
  refuse(response, 403, reason);
  response.set_header("Connection", "close");
  return false;
}

}  // namespace

std::string new_token() {
  std::array<unsigned char, 16> bytes{};
  if (getentropy(bytes.data(), bytes.size()) != 0) {
    throw toolchain::Error("cannot make a random token: {}", std::strerror(errno));
  }
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

// A header and not a cookie, which a browser would also hand to servers on other ports.
bool has_token(const std::string& token, const httplib::Request& request) {
  const std::string expected = "Bearer " + token;
  const std::string given = request.get_header_value("Authorization");
  if (given.size() != expected.size()) return false;
  // Every character is compared, so that the time taken tells nothing.
  int difference = 0;
  for (std::size_t i = 0; i < given.size(); ++i) difference |= given[i] ^ expected[i];
  return difference == 0;
}

bool admit_origin(const httplib::Request& request, httplib::Response& response) {
  const std::string host = request.get_header_value("Host");
  if (!is_local_host(host)) return turn_away(response, "This server answers only to localhost.");
  if (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host) {
    return turn_away(response, "This server answers only to its own pages.");
  }
  return true;
}

bool admit_to_api(const std::string& token, const httplib::Request& request,
                  httplib::Response& response) {
  const bool is_public = request.method == "GET" && !request.path.starts_with(kDeskRoute);
  return is_public || has_token(token, request) ||
         turn_away(response,
                   "To run programs, open the address that `warpwise learn` printed. It holds a "
                   "token that is new at each start.");
}

void refuse(httplib::Response& response, int status, const std::string& reason) {
  response.status = status;
  response.set_content(reason + '\n', kPlainText);
}

}  // namespace warpwise::serve
