// Serves a built site to this machine alone, and runs programs for pages that have its token.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include "serve/runner.hpp"

namespace httplib {
class Server;
}

namespace warpwise::serve {

class Desk;

class SiteServer {
 public:
  // Takes the first free port from `first_port` up, or any free port for 0. Connections queue from
  // now on. Throws an Error if there is no such port.
  SiteServer(const std::filesystem::path& site, int first_port, Runner& runner,
             const std::filesystem::path& learners_folder = {});
  ~SiteServer();

  int port() const { return port_; }
  const std::string& token() const { return token_; }

  // Answers requests until `should_stop`, which another thread asks, says yes. Then ends every run.
  void serve(const std::function<bool()>& should_stop);

 private:
  Runner& runner_;
  std::string token_;
  std::unique_ptr<Desk> desk_;
  std::unique_ptr<httplib::Server> server_;
  int port_ = 0;
};

}  // namespace warpwise::serve
