#include "serve/site_server.hpp"

#include <httplib.h>

#include <map>
#include <optional>
#include <thread>

#include "serve/api.hpp"
#include "serve/guard.hpp"
#include "toolchain/error.hpp"
#include "toolchain/files.hpp"

namespace warpwise::serve {
namespace {

namespace fs = std::filesystem;

constexpr const char* kLoopback = "127.0.0.1";
constexpr int kPortsToTry = 100;
constexpr int kHighestPort = 65535;

const char* media_type(const fs::path& file) {
  static const std::map<std::string, const char*> types{
      {".html", "text/html; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".json", "application/json"},
      {".csv", "text/csv; charset=utf-8"},
      {".txt", kPlainText},
      {".md", kPlainText},
      {".cu", kPlainText},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
      {".jpg", "image/jpeg"},
      {".ico", "image/x-icon"},
      {".woff2", "font/woff2"},
  };
  const auto found = types.find(file.extension());
  return found == types.end() ? "application/octet-stream" : found->second;
}

// Links are resolved first, so that neither they nor ".." lead out of the site.
std::optional<fs::path> file_in(const fs::path& site, const std::string& route) {
  std::error_code error;
  fs::path file = fs::canonical(site.string() + '/' + route, error);
  const bool found = !error && route.find('\0') == std::string::npos &&
                     toolchain::is_inside(file, site) && fs::is_regular_file(file, error);
  return found ? std::optional(file) : std::nullopt;
}

// Given a plain body, httplib would compress it, which takes longer than loopback saves.
void send_file(const fs::path& file, httplib::Response& response) {
  const auto content = std::make_shared<std::string>(toolchain::read_file(file));
  if (content->empty()) return response.set_content("", media_type(file));
  response.set_content_provider(
      content->size(), media_type(file),
      [content](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
        return offset <= content->size() && length <= content->size() - offset &&
               sink.write(content->data() + offset, length);
      });
}

void send_page(const fs::path& site, const httplib::Request& request, httplib::Response& response) {
  if (request.method != "GET" && request.method != "HEAD") {
    response.set_header("Allow", "GET, HEAD");
    return refuse(response, 405, "This address only serves a page.");
  }

  const std::string& route = request.path;
  for (const char* ending : {"", route.ends_with('/') ? "index.html" : ".html"}) {
    if (const auto file = file_in(site, route + ending)) return send_file(*file, response);
  }
  if (const auto index = file_in(site, route + "/index.html")) {
    return response.set_redirect('/' + index->lexically_relative(site).remove_filename().string());
  }
  const auto missing_page = file_in(site, "404.html");
  if (!missing_page) return refuse(response, 404, "There is no such page.");
  response.status = 404;
  send_file(*missing_page, response);
}

}  // namespace

SiteServer::SiteServer(const fs::path& site, int first_port, Runner& runner,
                       const fs::path& learners_folder)
    : runner_(runner),
      token_(new_token()),
      desk_(std::make_unique<Desk>(learners_folder, runner.limits())),
      server_(std::make_unique<httplib::Server>()) {
  // This comes before the body is read, so a stranger's is never looked at.
  server_->set_pre_routing_handler(
      [this, root = fs::canonical(site)](const httplib::Request& request,
                                         httplib::Response& response) {
        using Answer = httplib::Server::HandlerResponse;
        if (!admit_origin(request, response)) return Answer::Handled;
        if (is_api_request(request)) {
          return admit_to_api(token_, request, response) ? Answer::Unhandled : Answer::Handled;
        }
        send_page(root, request, response);
        return Answer::Handled;
      });
  add_api(*server_, runner, *desk_, token_);
  server_->set_default_headers(
      {{"Cache-Control", "no-cache"}, {"X-Content-Type-Options", "nosniff"}});
  server_->set_tcp_nodelay(true);
  server_->set_keep_alive_timeout(1);  // stopping waits for idle connections
  // Each open connection holds a thread, and a browser keeps six open.
  server_->new_task_queue = [] { return new httplib::ThreadPool(32); };
  // httplib's default, SO_REUSEPORT, would share a busy port instead of failing.
  server_->set_socket_options([](socket_t socket) {
    const int on = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  });

  const int last_port = std::min(first_port + kPortsToTry - 1, kHighestPort);
  if (first_port == 0) port_ = server_->bind_to_any_port(kLoopback);
  for (int port = first_port; port_ == 0 && port <= last_port; ++port) {
    if (server_->bind_to_port(kLoopback, port)) port_ = port;
  }
  if (port_ <= 0) {
    throw toolchain::Error("no port from {} to {} is free; choose another with --port", first_port,
                           last_port);
  }
}

SiteServer::~SiteServer() = default;

void SiteServer::serve(const std::function<bool()>& should_stop) {
  const std::jthread watcher([&](const std::stop_token& finished) {
    // httplib ignores a stop() that comes before it listens.
    while (!(server_->is_running() && should_stop())) {
      if (finished.stop_requested()) return;
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    runner_.close();
    server_->stop();
  });
  server_->listen_after_bind();
}

}  // namespace warpwise::serve
