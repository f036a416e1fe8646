// The routes under /api/exercises, by which pages share the learner's folder with the terminal.
#pragma once

#include <httplib.h>

#include <filesystem>
#include <mutex>
#include <string>
#include <string_view>

#include "practice/exercise.hpp"
#include "practice/folder.hpp"
#include "report/json_values.hpp"
#include "serve/job.hpp"

namespace warpwise::serve {

class Desk {
 public:
  // With an empty folder every route refuses.
  Desk(const std::filesystem::path& folder, const Limits& limits)
      : folder_(folder), source_bytes_(limits.source_bytes) {}

  // The routes trust that admit_to_api has let the request through.
  void add_routes(httplib::Server& server);

  // Hears each event of a run that grades this exercise, and records a pass.
  void overhear(const std::string& exercise, std::string_view event);

 private:
  using Json = report::Json;
  using Exercise = practice::Exercise;

  void answer(httplib::Response& response, const std::function<Json()>& work);
  std::string source_in(const Json& body) const;

  Json overview();
  Json state_of(const Exercise& exercise, const Json& body);
  Json open(const Exercise& exercise, const Json& body);
  Json save(const Exercise& exercise, const Json& body);
  Json keep_copy(const Exercise& exercise, const Json& body);
  Json reset(const Exercise& exercise, const Json& body);
  Json show_hints(const Exercise& exercise, const Json& body);

  std::mutex mutex_;
  practice::Folder folder_;
  std::size_t source_bytes_;
};

}  // namespace warpwise::serve
