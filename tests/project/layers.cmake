# The linker refuses a call from one layer into another that it may not use. This refuses the
# include, which is all that a header-only use would need.

# Of the includes that match `pattern`, the folders may have only those that match `allowed`.
function(allow_only pattern allowed)
  foreach(folder IN LISTS ARGN)
    file(GLOB files ${ROOT}/${folder}/*.?pp)
    if(NOT files)
      message(SEND_ERROR "${folder} has no sources")
    endif()
    foreach(file IN LISTS files)
      file(STRINGS ${file} lines REGEX "^#include [<\"](${pattern})")
      list(FILTER lines EXCLUDE REGEX "^#include [<\"](${allowed})")
      if(lines)
        message(SEND_ERROR "${file} may not have: ${lines}")
      endif()
    endforeach()
  endforeach()
endfunction()

function(forbid pattern)
  allow_only("${pattern}" "[>\"]" ${ARGN})
endfunction()

# Each folder of save/ uses only those before it, and none uses a header that games include.
set(above base os state codec format slots autosave ui)
while(above MATCHES ";")
  list(POP_FRONT above folder)
  list(JOIN above "|" higher)
  forbid("engine/|game/|SDL|imgui|save/(${higher})/|save/(saves|rewind|store|table)[.]" save/${folder})
endwhile()
forbid("engine/|game/|save/ui/|SDL|imgui" save)
forbid("engine/|game/|SDL" save/ui save/ui/pages save/ui/widgets)
forbid("save/ui/(load_screen|menus)" save/ui/pages)
allow_only("save/" "save/ui/widgets/|save/base/(cereal_lookup|geometry|pixels|require|result)[.]|save/os/file_system[.]"
  save/ui/widgets)
forbid("game/|save/(state|codec|format|slots|autosave|ui)/|save/[a-z]*[.]|imgui" engine engine/sdl engine/tiled engine/x11)
forbid("SDL|engine/sdl/" engine engine/tiled)
forbid("imgui|save/ui/|game/app/" game/mods game/saving)
forbid("SDL|imgui|engine/sdl/|save/ui/|game/app/"
  game/state game/content game/rules game/play game/effects game/wilds
  game/view game/view/hud game/view/world)
