include(GoogleTest)
add_custom_target(threaded_tests)
string(REGEX MATCH "-fsanitize" sanitized "${CMAKE_CXX_FLAGS}")

# keepsake_test(<target> FOLDERS <folder>... LINK <library>... [THREADS] [SLOW])
# THREADS marks a program that also runs under ThreadSanitizer. SLOW tests are optimised,
# and started first. Tests of the suite RealDisplay are left to keepsake_display_test().
function(keepsake_test target)
  cmake_parse_arguments(arg "THREADS;SLOW" "" "FOLDERS;LINK" ${ARGN})
  keepsake_sources(sources ${arg_FOLDERS})
  add_executable(${target} ${sources})
  keepsake_target(${target})
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  target_compile_definitions(${target} PRIVATE KEEPSAKE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${target} PRIVATE ${arg_LINK} GTest::gmock_main)
  # A test's own code takes far longer to optimise than to run.
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:$<IF:$<BOOL:${arg_SLOW}>,-O1,-O0>>)
  set(label plain)
  if(arg_THREADS)
    set(label threads)
    add_dependencies(threaded_tests ${target})
  endif()
  set(cost 0)
  if(arg_SLOW)
    set(cost 1)
  endif()
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    TEST_FILTER -RealDisplay.*
    PROPERTIES LABELS ${label} COST ${cost})
endfunction()

# keepsake_display_test(<name> <command>...) runs a command on an X display of its own. Under the
# sanitizers it does not, since they would report the graphics driver's leaks.
function(keepsake_display_test name)
  if(NOT sanitized)
    add_test(NAME RealDisplay.${name}
      COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1280x720x24" ${ARGN})
  endif()
endfunction()

file(GLOB_RECURSE suites CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/*/suite.cmake)
foreach(suite IN LISTS suites)
  include(${suite})
endforeach()
