#include "game/app/settings.hpp"

#include <algorithm>
#include <sstream>

#include <toml++/toml.h>

#include "engine/file.hpp"
#include "engine/toml.hpp"

namespace game::app {
namespace {

void read_keys(const engine::Toml& list, engine::Binding& binding) {
  if (!list) return;
  binding.keys.clear();
  for (const engine::Toml& name : list.items()) {
    const SDL_Scancode key = SDL_GetScancodeFromName(name.text().c_str());
    if (is_reserved(key)) name.fail("this is no key that can be bound");
    binding.keys.push_back(key);
  }
  if (binding.keys.empty()) list.fail("name at least one key");
}

/// For a file that does not name the action, and may have given its usual key to another.
void find_a_free_key(engine::Bindings& bindings, Button action) {
  SDL_Scancode& key = bindings[static_cast<std::size_t>(action)].keys.front();
  const auto has_key = [&](const engine::Binding& it) {
    return std::ranges::contains(it.keys, key);
  };
  while (std::ranges::count_if(bindings, has_key) > 1 && key < SDL_SCANCODE_0) {
    key = static_cast<SDL_Scancode>(key + 1);
  }
}

std::string to_toml(const Settings& settings) {
  toml::table keys;
  for (std::size_t button = 0; button < button_names.size(); ++button) {
    toml::array names;
    for (const SDL_Scancode key : settings.bindings[button].keys) {
      names.push_back(SDL_GetScancodeName(key));
    }
    keys.insert(button_names[button].key, std::move(names));
  }
  toml::array disabled;
  disabled.insert(disabled.end(), settings.disabled_mods.begin(), settings.disabled_mods.end());
  std::ostringstream text;
  text << toml::table{{"volume", settings.volume},
                      {"full_screen", settings.full_screen},
                      {"write_seconds", settings.write_seconds},
                      {"disabled_mods", std::move(disabled)},
                      {"keys", std::move(keys)}}
       << '\n';
  return std::move(text).str();
}

}  // namespace

engine::Bindings default_bindings() {
  constexpr auto across = SDL_CONTROLLER_AXIS_LEFTX;
  constexpr auto down = SDL_CONTROLLER_AXIS_LEFTY;
  return {
      {{SDL_SCANCODE_W, SDL_SCANCODE_UP}, {SDL_CONTROLLER_BUTTON_DPAD_UP}, {{down, false}}},
      {{SDL_SCANCODE_S, SDL_SCANCODE_DOWN}, {SDL_CONTROLLER_BUTTON_DPAD_DOWN}, {{down, true}}},
      {{SDL_SCANCODE_A, SDL_SCANCODE_LEFT}, {SDL_CONTROLLER_BUTTON_DPAD_LEFT}, {{across, false}}},
      {{SDL_SCANCODE_D, SDL_SCANCODE_RIGHT}, {SDL_CONTROLLER_BUTTON_DPAD_RIGHT}, {{across, true}}},
      {{SDL_SCANCODE_E, SDL_SCANCODE_SPACE, SDL_SCANCODE_RETURN}, {SDL_CONTROLLER_BUTTON_A}},
      {{SDL_SCANCODE_J, SDL_SCANCODE_X}, {SDL_CONTROLLER_BUTTON_X}},
      {{SDL_SCANCODE_K, SDL_SCANCODE_C},
       {SDL_CONTROLLER_BUTTON_B},
       {{SDL_CONTROLLER_AXIS_TRIGGERRIGHT}}},
      {{SDL_SCANCODE_TAB}, {SDL_CONTROLLER_BUTTON_Y}},
      {{SDL_SCANCODE_M}, {SDL_CONTROLLER_BUTTON_BACK}},
      {{SDL_SCANCODE_R},
       {SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
       {{SDL_CONTROLLER_AXIS_TRIGGERLEFT}}}};
}

bool is_reserved(SDL_Scancode key) {
  return key == SDL_SCANCODE_ESCAPE || (key >= SDL_SCANCODE_F1 && key <= SDL_SCANCODE_F12) ||
         *SDL_GetScancodeName(key) == '\0';
}

Settings read_settings(const std::filesystem::path& file, engine::Problems& problems) {
  Settings settings;
  std::error_code ignored;
  if (!std::filesystem::exists(file, ignored)) return settings;
  const std::size_t problems_before = problems.size();
  engine::read_toml(file, problems, [&](const engine::Toml& root) {
    settings.volume = root["volume"].integer_or(settings.volume, {0, Settings::loudest});
    settings.full_screen = root["full_screen"].boolean_or(settings.full_screen);
    settings.write_seconds = root["write_seconds"].integer_or(settings.write_seconds,
                                                              {1, Settings::longest_write_seconds});
    for (const engine::Toml& id : root["disabled_mods"].items()) {
      settings.disabled_mods.insert(id.text());
    }
    const engine::Toml keys = root["keys"];
    for (std::size_t button = 0; keys && button < button_names.size(); ++button) {
      read_keys(keys[button_names[button].key], settings.bindings[button]);
    }
    if (keys && !keys["rewind"]) find_a_free_key(settings.bindings, Button::rewind);
  });
  return problems.size() == problems_before ? settings : Settings();
}

std::optional<engine::Problem> write_settings(const std::filesystem::path& file,
                                              const Settings& settings) {
  const std::filesystem::path draft = file.string() + ".new";
  std::error_code error;
  std::filesystem::create_directories(file.parent_path(), error);
  if (auto problem = engine::write_file(draft, to_toml(settings))) return problem;
  std::filesystem::rename(draft, file, error);
  if (error) return engine::Problem{file.string(), 0, error.message()};
  return std::nullopt;
}

}  // namespace game::app
