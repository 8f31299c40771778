// Setting the window up, and keeping it in step with the settings and the content.

#include "game/app/frontend.hpp"

#include "engine/file.hpp"
#include "engine/sdl/load_atlas.hpp"
#include "game/app/screens/labels.hpp"
#include "game/app/screens/title.hpp"
#include "game/rules/sounds.hpp"
#include "game/saving/folders.hpp"
#include "game/view/colors.hpp"

namespace game::app {
namespace {

std::unique_ptr<engine::Window> open_game_window(const Settings& settings) {
  auto window = engine::Window::open(
      {.title = "Keepsake", .smallest_view = smallest_view, .full_screen = settings.full_screen});
  if (!window) throw std::runtime_error(window.error().message + " (try --headless)");
  SDL_SetWindowMinimumSize((*window)->handle(), ui::least_screen.x, ui::least_screen.y);
  if (const auto bytes = engine::read_file(assets_folder() / "icon.png")) {
    if (const auto icon = engine::decode_image(*bytes, "icon.png")) (*window)->set_icon(*icon);
  }
  return std::move(*window);
}

ui::Theme game_theme() {
  const auto of = [](engine::Color color) { return IM_COL32(color.r, color.g, color.b, color.a); };
  return {.ink = of(colors::ink),
          .panel = of(colors::dusk),
          .edge = of(colors::slate),
          .frame = of(colors::sand),
          .muted = of(colors::mist),
          .text = of(colors::cream),
          .accent = of(colors::gold),
          .good = of(colors::mint),
          .danger = of(colors::ember),
          .pixel_art = true,
          .close_up_letters = true};
}

float loudness(const Settings& settings) {
  return static_cast<float>(settings.volume) / Settings::loudest;
}

}  // namespace

Frontend::Frontend(const Options& options, Settings& settings, Library& library, Session& session,
                   Timings& timings)
    : timings_(timings),
      window_(open_game_window(settings)),
      controls_(settings.bindings),
      gui_(*window_),
      menus_(make_host()),
      load_screen_(menus_, session.saves(), make_hooks()),
      shell_{options, settings, library, session, menus_, load_screen_, controls_},
      applied_(settings) {
  sounds_.set_volume(loudness(settings));
}

ui::Host Frontend::make_host() {
  return {.make_texture = [this](const auto& pixels) { return gui_.make_texture(pixels); },
          .free_texture = Gui::free_texture,
          .open_folder =
              [](const std::filesystem::path& folder) {
                std::error_code ignored;
                return std::filesystem::is_directory(folder, ignored) &&
                       SDL_OpenURL(folder.c_str()) == 0;
              },
          .name_button = [this](ui::Intent intent) { return menu_button_label(controls_, intent); },
          .play_sound =
              [this](ui::Cue cue) {
                sounds_.play(cue == ui::Cue::move ? sounds::select : sounds::confirm);
              },
          .theme = game_theme()};
}

ui::LoadScreen::Hooks Frontend::make_hooks() {
  const auto play = [this](const ui::Choice& choice) {
    menus_.close_all();
    if (!choice.branch) return shell_.session.resume(choice.loaded);
    save::NewSlot slot = *choice.branch;
    slot.test = slot.test || shell_.options.test;
    shell_.session.branch(choice.loaded, slot);
  };
  const auto caution = [this](const save::Summary& summary) {
    return ui::Caution{"Mod missing", missing_mods_notice(summary, *assets_)};
  };
  return {play, caution};
}

void Frontend::begin(const std::optional<save::Slot>& undecided) {
  follow_assets();
  if (!shell_.session.is_playing()) menus_.open<TitlePage>(shell_);
  if (undecided) load_screen_.resume(*undecided);
}

void Frontend::apply_settings() {
  const Settings& wanted = shell_.settings;
  if (wanted == applied_) return;
  if (wanted.full_screen != applied_.full_screen) window_->set_full_screen(wanted.full_screen);
  if (wanted.disabled_mods != applied_.disabled_mods) shell_.wants_reload = true;
  controls_.set_bindings(wanted.bindings);
  sounds_.set_volume(loudness(wanted));
  shell_.session.set_write_interval(std::chrono::seconds(wanted.write_seconds));
  applied_ = wanted;
  if (shell_.options.test) return;
  if (const auto problem = write_settings(shell_.options.settings, wanted)) {
    shell_.session.notify("The settings will not be remembered: " + describe(*problem), true);
  }
}

void Frontend::reload_content() {
  progress_shown_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(300);
  try {
    auto left_out = shell_.library.load(shell_.settings.disabled_mods,
                                        std::bind_front(&Frontend::show_progress, this));
    for (std::string& text : left_out) shell_.session.notify(std::move(text), true);
  } catch (const std::runtime_error& error) {
    return shell_.session.notify(std::string("Nothing was reloaded: ") + error.what(), true);
  }
  follow_assets();
  shell_.session.fit_to_content();
  if (shell_.session.is_playing()) shell_.session.notify("The content is reloaded.");
}

void Frontend::follow_assets() {
  painter_.reset();
  assets_ = shell_.library.assets();
  painter_.emplace(window_->renderer(), assets_->atlas);
  engine::Problems problems;
  sounds_.load(assets_->folders, problems);
  for (const engine::Problem& problem : problems) shell_.session.notify(describe(problem), true);
}

void Frontend::play_sounds(const Outcome& outcome) {
  for (const std::string_view sound : outcome.sounds) sounds_.play(sound);
}

void Frontend::notify(const Notice& notice) {
  menus_.notify(notice.text, notice.is_warning ? ui::Tone::bad : ui::Tone::good);
  sounds_.play(notice.is_warning ? sounds::locked : sounds::confirm);
}

}  // namespace game::app
