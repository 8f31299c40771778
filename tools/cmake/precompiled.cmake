# Two precompiled headers, one for tests and one for the rest, shared by every target that is compiled
# with the usual flags. With clang they save about three seconds a target.

# SDL2_mixer's flags ask for threads, on which a header and its users must agree. They also define
# _XOPEN_SOURCE, which the header has by then defined.
add_compile_options(-pthread -Wno-macro-redefined)

function(keepsake_precompiled_header name)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
  add_library(${name} OBJECT ${PROJECT_BINARY_DIR}/${name}.cpp)
  target_compile_features(${name} PRIVATE cxx_std_23)
  target_precompile_headers(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tools/cmake/precompiled.hpp ${ARGN})
endfunction()

keepsake_precompiled_header(keepsake_pch)
if(KEEPSAKE_TESTS)
  keepsake_precompiled_header(keepsake_test_pch <gmock/gmock.h>)
  target_link_libraries(keepsake_test_pch PRIVATE GTest::gmock)
endif()

# Runs last, when the flags of every target are known.
function(keepsake_share_precompiled_headers)
  get_property(targets GLOBAL PROPERTY KEEPSAKE_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(position_independent ${target} POSITION_INDEPENDENT_CODE)
    get_target_property(libraries ${target} LINK_LIBRARIES)
    if(position_independent OR target IN_LIST KEEPSAKE_HOT_TARGETS)
      continue()
    elseif(GTest::gmock_main IN_LIST libraries)
      target_precompile_headers(${target} REUSE_FROM keepsake_test_pch)
    else()
      target_precompile_headers(${target} REUSE_FROM keepsake_pch)
    endif()
  endforeach()
endfunction()
cmake_language(DEFER CALL keepsake_share_precompiled_headers)
