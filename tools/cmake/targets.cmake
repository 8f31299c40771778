# Gives one of our own targets its language level, include root and warnings.
function(keepsake_target target)
  set_property(GLOBAL APPEND PROPERTY KEEPSAKE_TARGETS ${target})
  target_compile_features(${target} PUBLIC cxx_std_23)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2
    -Wno-missing-field-initializers
    $<$<BOOL:${KEEPSAKE_WERROR}>:-Werror>)
  # Optimising instrumented code is slow, so it is kept for the targets where tests spend their time.
  if(target IN_LIST KEEPSAKE_HOT_TARGETS)
    target_compile_options(${target} PRIVATE -O1)
  endif()
endfunction()

# Sets `out` to the .cpp files directly inside the given folders.
function(keepsake_sources out)
  list(TRANSFORM ARGN APPEND "/*.cpp")
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  set(${out} ${sources} PARENT_SCOPE)
endfunction()

# keepsake_library(<target> FOLDERS <folder>... [PUBLIC <library>...] [PRIVATE <library>...])
# Its sources and its headers are all those directly inside the folders.
function(keepsake_library target)
  cmake_parse_arguments(arg "" "" "FOLDERS;PUBLIC;PRIVATE" ${ARGN})
  keepsake_sources(sources ${arg_FOLDERS})
  add_library(${target} STATIC ${sources})
  keepsake_target(${target})
  list(TRANSFORM arg_FOLDERS APPEND "/*.hpp" OUTPUT_VARIABLE patterns)
  file(GLOB headers CONFIGURE_DEPENDS ${patterns})
  target_sources(${target} PUBLIC FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR} FILES ${headers})
  target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# Has a release build of a program carry its own C++ runtime, so that it runs where GCC is older.
# The copy is hidden from shared libraries, which go on using the system's.
function(keepsake_carry_runtime target)
  target_link_options(${target} PRIVATE
    "$<$<CONFIG:Release>:-static-libstdc++;-static-libgcc;LINKER:--exclude-libs,ALL>")
endfunction()
