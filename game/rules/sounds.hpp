#pragma once

#include <string_view>

/// The sounds that the rules ask for, by the names of their files.
namespace game::sounds {

inline constexpr std::string_view bell = "bell";
inline constexpr std::string_view chop = "chop";
inline constexpr std::string_view clink = "clink";
inline constexpr std::string_view confirm = "menu_confirm";
inline constexpr std::string_view defeat = "defeat";
inline constexpr std::string_view door = "door";
inline constexpr std::string_view faint = "faint";
inline constexpr std::string_view fall = "fall";
inline constexpr std::string_view hit = "hit";
inline constexpr std::string_view hurt = "hurt";
inline constexpr std::string_view lever = "switch";
inline constexpr std::string_view locked = "locked";
inline constexpr std::string_view pickup = "pickup";
inline constexpr std::string_view plate = "plate";
inline constexpr std::string_view plug = "wire";
inline constexpr std::string_view push = "push";
inline constexpr std::string_view quest = "quest";
inline constexpr std::string_view rewind = "rewind";
inline constexpr std::string_view roar = "roar";
inline constexpr std::string_view select = "menu_move";
inline constexpr std::string_view shoot = "shoot";
inline constexpr std::string_view spark = "spark";
inline constexpr std::string_view splash = "splash";
inline constexpr std::string_view swing = "swing";
inline constexpr std::string_view talk = "talk";
inline constexpr std::string_view tick = "tick";
inline constexpr std::string_view treasure = "keepsake";

}  // namespace game::sounds
