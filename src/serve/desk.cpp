#include "serve/desk.hpp"

#include "practice/durable_file.hpp"
#include "serve/guard.hpp"
#include "serve/worker.hpp"
#include "toolchain/files.hpp"

namespace warpwise::serve {
namespace {

struct Refusal {
  int status;
  std::string reason;
};

std::string starter_text(const practice::Exercise& exercise) {
  return toolchain::read_file(exercise.starter());
}

practice::Exercise exercise_asked_for(const httplib::Request& request) {
  try {
    return exercise_named(request.matches[1]);
  } catch (const toolchain::Error& error) {
    throw Refusal{404, error.what()};
  }
}

// Only its plain fields, so that no depth of nesting costs anything.
report::Json fields_of(const httplib::Request& request) {
  const auto is_shallow = [](int depth, auto&&...) { return depth <= 1; };
  report::Json body = report::Json::parse(request.body, is_shallow, false);
  return body.is_object() ? body : report::Json::object();
}

}  // namespace

void Desk::add_routes(httplib::Server& server) {
  using httplib::Request;
  using httplib::Response;
  const auto route = [this](Json (Desk::*work)(const Exercise&, const Json&)) {
    return [this, work](const Request& request, Response& response) {
      answer(response,
             [&] { return (this->*work)(exercise_asked_for(request), fields_of(request)); });
    };
  };
  const std::string one = std::string(kDeskRoute) + "/([^/]+)";
  server.Get(kDeskRoute, [this](const Request&, Response& response) {
    answer(response, [this] { return overview(); });
  });
  server.Get(one, route(&Desk::state_of));
  server.Put(one, route(&Desk::save));
  server.Post(one + "/open", route(&Desk::open));
  server.Post(one + "/copies", route(&Desk::keep_copy));
  server.Post(one + "/reset", route(&Desk::reset));
  server.Post(one + "/hints", route(&Desk::show_hints));
}

void Desk::answer(httplib::Response& response, const std::function<Json()>& work) {
  const std::scoped_lock lock(mutex_);
  try {
    if (folder_.root().empty()) {
      throw Refusal{500, "There is no folder for exercises. Name one with --folder."};
    }
    Json result = work();
    result["notices"] = folder_.take_notices();
    result["trouble"] = folder_.trouble();
    response.set_content(report::dump(result), "application/json");
  } catch (const Refusal& refusal) {
    refuse(response, refusal.status, refusal.reason);
  } catch (const std::exception& error) {
    refuse(response, 500, fmt::format("Warpwise {}.", error.what()));
  }
}

void Desk::overhear(const std::string& exercise, std::string_view event) {
  if (!event.starts_with(kVerdictEvent) || folder_.root().empty()) return;
  if (Json::parse(event, nullptr, false).value("/verdict/passed"_json_pointer, false)) {
    const std::scoped_lock lock(mutex_);
    folder_.record({exercise, {{exercise, {.solved = true}}}});
  }
}

std::string Desk::source_in(const Json& body) const {
  const Json source = body.value("source", Json());
  if (!source.is_string()) {
    throw Refusal{400, "The request must be a JSON object whose \"source\" is text."};
  }
  if (source.get_ref<const std::string&>().size() > source_bytes_) {
    throw Refusal{413, fmt::format("The text is longer than {}, which is the limit for a page.",
                                   size_text(source_bytes_))};
  }
  return source;
}

Desk::Json Desk::overview() {
  const practice::Progress progress = folder_.progress();
  Json solved = Json::array();
  for (const auto& [name, standing] : progress.exercises) {
    if (standing.solved) solved.push_back(name);
  }
  return {{"folder", folder_.root()}, {"current", progress.current}, {"solved", solved}};
}

Desk::Json Desk::state_of(const Exercise& exercise, const Json& /*body*/) {
  const std::filesystem::path file = folder_.file_of(exercise.name);
  const std::optional<std::string> text = practice::read_if_present(file);
  if (text && text->size() > source_bytes_) {
    throw Refusal{413, fmt::format("{} is longer than {}, which is the limit for a page.",
                                   file.string(), size_text(source_bytes_))};
  }
  const practice::Standing standing = folder_.progress().of(exercise.name);
  return {{"file", file},
          {"source", text ? Json(*text) : Json()},
          {"revision", text ? toolchain::digest(*text) : ""},
          {"newer_starter", folder_.is_from_earlier_starter(exercise.name, starter_text(exercise))},
          {"solved", standing.solved},
          {"hints", standing.hints}};
}

Desk::Json Desk::open(const Exercise& exercise, const Json& body) {
  try {
    folder_.hand_out(exercise.name, starter_text(exercise));
    return state_of(exercise, body);
  } catch (const toolchain::Error&) {
    // The page can still edit and grade, and its first save hears why the folder is of no use.
    Json state = state_of(exercise, body);
    if (state["source"].is_null()) state["source"] = starter_text(exercise);
    return state;
  }
}

Desk::Json Desk::save(const Exercise& exercise, const Json& body) {
  const std::string source = source_in(body);
  const auto present = practice::read_if_present(folder_.file_of(exercise.name));
  const bool is_known = !present || present == source ||
                        body.value("revision", Json()) == toolchain::digest(*present);
  // Bytes that are not UTF-8 never reached the page, so its text cannot have them.
  if (is_known && present && Json::parse(report::dump(*present)) != *present) {
    folder_.keep_copy(exercise.name, *present);
  }
  if (!is_known || !folder_.save(exercise.name, source, present.value_or(source))) {
    throw Refusal{409, "The file has changed since that revision, and is left as it is."};
  }
  folder_.record({.current = exercise.name});
  return {{"revision", toolchain::digest(source)}};
}

Desk::Json Desk::keep_copy(const Exercise& exercise, const Json& body) {
  return {{"kept", folder_.keep_copy(exercise.name, source_in(body))}};
}

Desk::Json Desk::reset(const Exercise& exercise, const Json& body) {
  const auto copy = folder_.reset(exercise.name, starter_text(exercise));
  Json state = state_of(exercise, body);
  state["kept"] = copy.value_or("");
  return state;
}

Desk::Json Desk::show_hints(const Exercise& exercise, const Json& body) {
  const Json hints = body.value("hints", Json());
  if (!hints.is_number_unsigned() || hints > exercise.hints.size()) {
    throw Refusal{400, fmt::format("\"hints\" must be from 0 to {}.", exercise.hints.size())};
  }
  folder_.record({exercise.name, {{exercise.name, {.hints = hints}}}});
  return Json::object();
}

}  // namespace warpwise::serve
