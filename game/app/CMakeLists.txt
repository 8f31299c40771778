find_file(KEEPSAKE_FONT unifont.otf PATHS /usr/share/fonts /usr/local/share/fonts
  PATH_SUFFIXES opentype/unifont unifont DOC "GNU Unifont, which the menus read when the game starts")
if(NOT KEEPSAKE_FONT)
  keepsake_missing(Unifont fonts-unifont)
endif()

keepsake_library(keepsake_app FOLDERS . gui screens
  PUBLIC keepsake_saving keepsake_play keepsake_view keepsake_engine keepsake_save_ui
  PRIVATE keepsake_x11 CLI11::CLI11 nlohmann_json::nlohmann_json keepsake_toml)
target_compile_definitions(keepsake_app PRIVATE
  KEEPSAKE_FONT="${KEEPSAKE_FONT}" KEEPSAKE_VERSION="${PROJECT_VERSION}")

add_executable(keepsake program/main.cpp)
keepsake_target(keepsake)
target_link_libraries(keepsake PRIVATE keepsake_app)
