#include "serve/api.hpp"

#include "report/json_values.hpp"
#include "serve/guard.hpp"
#include "toolchain/error.hpp"

namespace warpwise::serve {
namespace {

// JSON can take six bytes to write one.
constexpr std::size_t kRequestBytesPerSourceByte = 8;

void refuse_size(const Limits& limits, httplib::Response& response) {
  refuse(response, 413,
         fmt::format("The program and its input are longer than {}, which is the limit for a run "
                     "from a page. `warpwise run` in a terminal has no such limit.",
                     size_text(limits.source_bytes)));
}

report::Json status_of(Runner& runner) {
  const Limits& limits = runner.limits();
  return {{"access", "granted"},
          {"card", runner.card()},
          {"limits",
           {{"source_bytes", limits.source_bytes},
            {"compile_seconds", limits.compile_time.count()},
            {"run_seconds", limits.run_time.count()},
            {"memory_bytes", limits.memory_bytes},
            {"output_bytes", limits.output_bytes},
            {"runs_at_once", limits.runs_at_once}}}};
}

void start_run(Runner& runner, Desk& desk, const std::string& body, httplib::Response& response) {
  std::string exercise;
  try {
    const Job job = parse_job(body);
    exercise = job.exercise;
    if (job.source.size() + job.input.size() > runner.limits().source_bytes) {
      return refuse_size(runner.limits(), response);
    }
  } catch (const toolchain::Error& error) {
    return refuse(response, 400, error.what());
  }
  // httplib copies the provider, and no copy may keep the turn once the run is over.
  const auto turn = std::make_shared<std::shared_ptr<Runner::Turn>>(runner.take_turn());
  if (!*turn) {
    return refuse(response, 429,
                  fmt::format("{} programs are running already, which is the limit. Stop one, or "
                              "wait for it to finish.",
                              runner.limits().runs_at_once));
  }
  response.set_chunked_content_provider(
      "application/x-ndjson",
      [&runner, &desk, turn, body, exercise](std::size_t, httplib::DataSink& sink) {
        runner.run(std::move(*turn), body, [&](std::string_view event) {
          if (!exercise.empty()) desk.overhear(exercise, event);
          const std::string line = std::string(event) + '\n';
          return sink.write(line.data(), line.size());
        });
        sink.done();
        return true;
      });
}

}  // namespace

bool is_api_request(const httplib::Request& request) { return request.path.starts_with("/api/"); }

void add_api(httplib::Server& server, Runner& runner, Desk& desk, const std::string& token) {
  using httplib::Request;
  using httplib::Response;

  // The site has a file of this name, which answers in our place on a static host.
  server.Get("/api/status\\.json", [&runner, token](const Request& request, Response& response) {
    const report::Json status =
        has_token(token, request) ? status_of(runner) : report::Json{{"access", "denied"}};
    response.set_content(report::dump(status), "application/json");
  });
  server.Post("/api/runs", [&runner, &desk](const Request& request, Response& response) {
    try {
      start_run(runner, desk, request.body, response);
    } catch (const std::exception& error) {
      refuse(response, 500, fmt::format("The program could not be run: {}.", error.what()));
    }
  });
  server.Delete("/api/runs/([0-9]{1,18})", [&runner](const Request& request, Response& response) {
    runner.stop(std::stoull(request.matches[1]));
    response.status = 204;
  });

  desk.add_routes(server);

  server.set_payload_max_length(kRequestBytesPerSourceByte * runner.limits().source_bytes);
  const httplib::Server::HandlerWithResponse explain = [&runner](const Request&,
                                                                 Response& response) {
    if (response.status != 413 || !response.body.empty()) {
      return httplib::Server::HandlerResponse::Unhandled;
    }
    refuse_size(runner.limits(), response);
    return httplib::Server::HandlerResponse::Handled;
  };
  server.set_error_handler(explain);
}

}  // namespace warpwise::serve
