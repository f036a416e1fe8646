// A practice session on the whole terminal.
#pragma once

#include "practice/session.hpp"

namespace warpwise::cli {

// Returns when the learner quits or a signal asks for it.
void practise_on_screen(practice::Session& session);

}  // namespace warpwise::cli
