# The linker refuses a call from one layer into another that it may not use. This refuses the
# include, which is all that a header-only use would need.

function(forbid pattern)
  foreach(folder IN LISTS ARGN)
    file(GLOB files ${ROOT}/${folder}/*.?pp)
    if(NOT files)
      message(SEND_ERROR "${folder} has no sources")
    endif()
    foreach(file IN LISTS files)
      file(STRINGS ${file} lines REGEX "^#include [<\"](${pattern})")
      if(lines)
        message(SEND_ERROR "${file} may not have: ${lines}")
      endif()
    endforeach()
  endforeach()
endfunction()

forbid("engine/|game/|save/ui/|SDL|imgui" save save/detail)
forbid("engine/|game/|SDL" save/ui save/ui/detail)
forbid("game/|save/|imgui" engine engine/sdl engine/tiled)
forbid("SDL|engine/sdl/" engine engine/tiled)
forbid("imgui|save/ui/|game/app/" game/mods game/saving)
forbid("SDL|imgui|engine/sdl/|save/ui/|game/app/"
  game/state game/content game/rules game/play game/effects game/wilds
  game/view game/view/hud game/view/world)
