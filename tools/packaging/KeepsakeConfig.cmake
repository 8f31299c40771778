# find_package(Keepsake) gives Keepsake::save.
# find_package(Keepsake COMPONENTS ui) also gives Keepsake::save_ui.

include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(cereal)
find_dependency(PkgConfig)
pkg_check_modules(libzstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(libxxhash REQUIRED IMPORTED_TARGET libxxhash)
include(${CMAKE_CURRENT_LIST_DIR}/KeepsakeTargets.cmake)

if(ui IN_LIST Keepsake_FIND_COMPONENTS)
  if(NOT EXISTS ${CMAKE_CURRENT_LIST_DIR}/KeepsakeUiTargets.cmake)
    set(Keepsake_FOUND FALSE)
    set(Keepsake_NOT_FOUND_MESSAGE "Keepsake was installed without its load screen (KEEPSAKE_UI).")
    return()
  endif()
  pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
  pkg_check_modules(libutf8proc REQUIRED IMPORTED_TARGET libutf8proc)
  include(${CMAKE_CURRENT_LIST_DIR}/KeepsakeUiTargets.cmake)
endif()
