keepsake_library(keepsake_engine_core FOLDERS . tiled
  PUBLIC keepsake_save
  PRIVATE keepsake_toml PkgConfig::stb PkgConfig::libzstd pugixml::pugixml ZLIB::ZLIB
    ${KEEPSAKE_BASE64})

keepsake_library(keepsake_engine FOLDERS sdl
  PUBLIC keepsake_engine_core PkgConfig::sdl2
  PRIVATE PkgConfig::SDL2_image PkgConfig::SDL2_mixer PkgConfig::stb)

# Apart, so that Xlib's macros, such as Status and None, reach no other file of a unity build.
keepsake_library(keepsake_x11 FOLDERS x11 PRIVATE PkgConfig::x11)
