// A server on a free port of loopback, and what a page would ask of it.
#pragma once

#include <gmock/gmock.h>
#include <httplib.h>

#include <atomic>
#include <fstream>
#include <nlohmann/json.hpp>
#include <regex>
#include <thread>

#include "serve/site_server.hpp"

namespace warpwise::serve {

using nlohmann::json;
using testing::AllOf;
using testing::Each;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

// The answer to a request for a run, with its events merged.
struct Answer {
  int status = 0;
  std::string body;
  std::string output;
  json events = json::object();

  std::string end() const { return events.value("end", ""); }
  std::string message() const { return events.value("message", ""); }

  // The programs of these tests print "pid N" for each process that they start.
  std::vector<int> processes() const {
    std::vector<int> ids;
    const std::regex pattern("pid ([0-9]+)\n");
    for (std::sregex_iterator at(output.begin(), output.end(), pattern), last; at != last; ++at) {
      ids.push_back(std::stoi((*at)[1]));
    }
    return ids;
  }
};

MATCHER(IsDead, "") {
  std::string stat;
  std::getline(std::ifstream("/proc/" + std::to_string(arg) + "/stat"), stat);
  std::uint64_t pages = 0;
  std::ifstream("/proc/" + std::to_string(arg) + "/statm") >> pages;
  *result_listener << stat;
  return pages == 0;
}

// A shell script in place of the worker, for the tests that need no compiler.
inline toolchain::Command script(const std::string& text) {
  return {.arguments = {"/bin/sh", "-c", text}};
}

class LocalServer {
 public:
  // Hears of each piece of the answer as it comes. Returns false to hang up.
  using Listener = std::function<bool(const Answer&)>;

  explicit LocalServer(const toolchain::Command& worker, const Limits& limits = {},
                       const std::filesystem::path& site = {},
                       const std::filesystem::path& learners_folder = {})
      : runner_(worker, limits),
        server_(site.empty() ? empty_site_.path() : site, 0, runner_, learners_folder),
        thread_([this] { server_.serve([this] { return shut_down_.load(); }); }) {}
  ~LocalServer() { shut_down(); }

  void shut_down() { shut_down_ = true; }
  int port() const { return server_.port(); }
  const std::string& token() const { return server_.token(); }
  httplib::Headers credentials() const { return {{"Authorization", "Bearer " + token()}}; }

  httplib::Client client() const {
    httplib::Client made("127.0.0.1", port());
    made.set_url_encode(false);
    made.set_read_timeout(std::chrono::minutes(4));
    return made;
  }

  json status(const httplib::Headers& headers) const {
    return json::parse(client().Get("/api/status.json", headers)->body);
  }

  int stop(const json& run, const httplib::Headers& headers) const {
    return client().Delete("/api/runs/" + run.dump(), headers)->status;
  }

  Answer run(const json& job = {{"source", ""}}, const Listener& listener = {}) const {
    return post(job.dump(), credentials(), listener);
  }

  Answer post(const std::string& body, const httplib::Headers& headers,
              const Listener& listener = {}) const {
    Answer answer;
    httplib::Request request;
    request.method = "POST";
    request.path = "/api/runs";
    request.headers = headers;
    request.body = body;
    request.response_handler = [&](const httplib::Response& response) {
      answer.status = response.status;
      return true;
    };
    request.content_receiver = [&](const char* data, std::size_t size, auto, auto) {
      answer.body.append(data, size);
      if (answer.status != 200) return true;
      for (std::size_t end = 0; (end = answer.body.find('\n')) != std::string::npos;) {
        const json event = json::parse(answer.body.substr(0, end));
        answer.body.erase(0, end + 1);
        answer.output += event.value("output", "");
        answer.events.update(event);
      }
      return !listener || listener(answer);
    };
    client().send(request);
    return answer;
  }

  // A listener that does this once, when the run has printed that many process ids.
  static Listener once_started(std::size_t processes, std::function<void(const Answer&)> action) {
    return [processes, action](const Answer& answer) mutable {
      if (action && answer.processes().size() == processes) std::exchange(action, {})(answer);
      return true;
    };
  }

  Listener stop_once_started(std::size_t processes) const {
    return once_started(processes,
                        [this](const Answer& run) { stop(run.events.at("run"), credentials()); });
  }

 private:
  toolchain::TemporaryFolder empty_site_;
  Runner runner_;
  SiteServer server_;
  std::atomic<bool> shut_down_ = false;
  std::jthread thread_;
};

}  // namespace warpwise::serve
