#pragma once

// What the program settles with the system before it starts.

namespace game::app {

/// Points each of the three standard streams that is closed at /dev/null. Otherwise a file would
/// take its descriptor, and have the game's output written into it.
void open_standard_streams();

/// From now on SIGINT, SIGTERM and SIGHUP only ask the game to stop, so that it saves first. A
/// closed pipe or a limit on file size fails the write instead of ending the process. Under
/// nohup, SIGHUP stays ignored.
void catch_signals();

bool stop_was_signalled();

}  // namespace game::app
