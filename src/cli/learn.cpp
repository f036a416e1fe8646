#include <cstdio>
#include <memory>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "practice/folder.hpp"
#include "serve/site_server.hpp"
#include "serve/worker.hpp"
#include "toolchain/error.hpp"
#include "toolchain/installation.hpp"
#include "toolchain/process.hpp"

namespace warpwise::cli {
namespace {

struct LearnOptions {
  int port = 3232;
  bool no_browser = false;
  std::string folder;
};

#ifdef WARPWISE_HAS_SERVER

// Without a desktop xdg-open would fall back on a text browser, which has no terminal to use.
void open_browser(const std::string& address) {
  using toolchain::environment_variable;
  std::vector<std::string> openers = toolchain::split(environment_variable("BROWSER"), ':');
  if (!environment_variable("WSL_DISTRO_NAME").empty()) {
    openers.insert(openers.end(), {"wslview", "explorer.exe"});
  }
  if (!(environment_variable("DISPLAY") + environment_variable("WAYLAND_DISPLAY")).empty()) {
    openers.emplace_back("xdg-open");
  }
  for (const std::string& opener : openers) {
    if (toolchain::start_detached({opener, address})) return;
  }
}

void serve_course(const LearnOptions& options) {
  const std::filesystem::path site = toolchain::site_folder();
  if (!std::filesystem::exists(site / "index.html")) {
    throw toolchain::Error("the course is not built; {}", toolchain::how_to_get("learn"));
  }
  toolchain::relay_interruptions();
  serve::Runner runner({.arguments = {std::filesystem::read_symlink("/proc/self/exe")}});
  serve::SiteServer server(site, options.port, runner, practice::learners_folder(options.folder));
  const std::string address =
      fmt::format("http://127.0.0.1:{}/?token={}", server.port(), server.token());
  if (options.port != 0 && server.port() != options.port) {
    print_message(fmt::format("Port {} is taken.\n", options.port));
  }
  fmt::print(
      "The course is at {}\nKeep that address to yourself: it lets a page run programs as you.\n"
      "Press Ctrl-C to stop.\n",
      address);
  std::fflush(stdout);
  if (!options.no_browser) open_browser(address);
  server.serve([] { return toolchain::interruption() != 0; });
}

// The server starts this program again for each of these. No group, so --help leaves them out.
void add_worker_commands(CLI::App& app) {
  app.add_subcommand(serve::kJobCommand)->group("")->callback(serve::do_job);
  app.add_subcommand(serve::kCardCommand)->group("")->callback(serve::print_card);
}

#else

void serve_course(const LearnOptions& /*options*/) {
  throw toolchain::Error("this build has no web server (cpp-httplib); {}",
                         toolchain::how_to_get("learn"));
}

void add_worker_commands(CLI::App& /*app*/) {}

#endif

}  // namespace

void add_learn(CLI::App& app) {
  const auto options = std::make_shared<LearnOptions>();
  CLI::App& command = *app.add_subcommand("learn", "Open the course in a browser");
  command.footer("Example:\n  warpwise learn --port 8000 --no-browser");
  command.add_option("--port", options->port, "The first port to try (3232); 0 takes any free one")
      ->check(CLI::Range(0, 65535))
      ->option_text("N");
  command.add_flag("--no-browser", options->no_browser, "Only print the address");
  command.add_option("--folder", options->folder, "Your folder of exercises (~/warpwise-practice)")
      ->option_text("FOLDER");
  command.callback([=] { serve_course(*options); });
  add_worker_commands(app);
}

}  // namespace warpwise::cli
