// Where each of SDL's events goes.

#include "game/app/frontend.hpp"
#include "game/app/screens/leaving.hpp"
#include "game/app/screens/pause.hpp"
#include "game/app/screens/settings_page.hpp"
#include "game/rules/saving.hpp"

namespace game::app {

void Frontend::take_events() {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    since_event_ = {};
    handle(event);
  }
  apply_settings();
  if (std::exchange(shell_.wants_reload, false)) reload_content();
}

Input Frontend::next_input() { return {static_cast<std::uint16_t>(controls_.next_tick())}; }

void Frontend::handle(const SDL_Event& event) {
  if (controls_.handle(event) && shell_.options.is_attended()) pause();
  switch (event.type) {
    case SDL_QUIT: return leave_game(shell_, Destination::desktop);
    case SDL_RENDER_DEVICE_RESET: gui_.renew_textures(); return follow_assets();
    case SDL_DROPFILE: {
      const std::unique_ptr<char, decltype(&SDL_free)> file(event.drop.file, SDL_free);
      pause();
      return load_screen_.import_file(file.get());
    }
    case SDL_CONTROLLERBUTTONDOWN:
      if (event.cbutton.button == SDL_CONTROLLER_BUTTON_START) return toggle_pause();
      break;
    case SDL_MOUSEBUTTONDOWN:
      if (event.button.button == SDL_BUTTON_RIGHT) return toggle_pause();
      break;
    case SDL_KEYDOWN:
      if (handle_key(event.key)) return;
      break;
    default: break;
  }
  gui_.handle(event, {.open = is_paused(), .typing = menus_.is_typing()}, controls_.bindings());
}

/// Returns whether the menus are not to see it.
bool Frontend::handle_key(const SDL_KeyboardEvent& key) {
  if (key.repeat != 0) return false;
  const SDL_Scancode code = key.keysym.scancode;
  if (auto* capture = dynamic_cast<KeyCapture*>(menus_.top()); capture && capture->offer(code)) {
    return true;
  }
  if (code == SDL_SCANCODE_F11 ||
      (code == SDL_SCANCODE_RETURN && (key.keysym.mod & KMOD_ALT) != 0)) {
    shell_.settings.full_screen = !shell_.settings.full_screen;
    return true;
  }
  if (code == SDL_SCANCODE_F3) overlay_.toggle();
  if (code == SDL_SCANCODE_ESCAPE && !is_paused()) {
    pause();
    return true;
  }
  if (!is_paused() || menus_.top() == menus_.find<PausePage>()) handle_play_key(code);
  return false;
}

void Frontend::handle_play_key(SDL_Scancode key) {
  Session& session = shell_.session;
  if (key == SDL_SCANCODE_F5) session.bookmark({});
  if (key == SDL_SCANCODE_F9) load_screen_.return_to_bookmark();
  if (!shell_.options.test) return;
  if (key == SDL_SCANCODE_F6) shell_.wants_reload = true;
  if (key == SDL_SCANCODE_F8) {
    const std::string name = "Test in " + summarize(assets_->content, session.state()).level_title;
    session.start(session.state(), save::NewSlot{.name = name, .test = true});
    session.notify("Now saving to a new slot, \"" + name + "\".");
  }
}

void Frontend::toggle_pause() {
  if (!is_paused()) return pause();
  if (menus_.top() == menus_.find<PausePage>()) menus_.top()->close();
}

void Frontend::pause() {
  if (is_paused()) return;
  shell_.session.save_soon();
  menus_.open<PausePage>(shell_);
}

}  // namespace game::app
