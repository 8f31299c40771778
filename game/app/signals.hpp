#pragma once

namespace game::app {

/// From now on SIGINT, SIGTERM and SIGHUP only ask the game to stop, so that it saves first. A
/// closed pipe or a limit on file size fails the write instead of ending the process.
void catch_signals();

bool stop_was_signalled();

}  // namespace game::app
