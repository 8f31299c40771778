# Tests of the project as others meet it. They build with their own flags, so once is enough.

set(here ${CMAKE_CURRENT_LIST_DIR})
add_test(NAME Layers.IncludeOnlyWhatTheyMay
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${here}/layers.cmake)
if(KEEPSAKE_BENCH)
  add_test(NAME Benchmark.RunsEveryCase
    COMMAND keepsake-bench --quick --entries 1000 --json --folder ${CMAKE_CURRENT_BINARY_DIR})
endif()

keepsake_library(keepsake_minimal_example FOLDERS ${PROJECT_SOURCE_DIR}/examples/minimal
  PRIVATE Keepsake::save)

if(sanitized)
  return()
endif()
foreach(check find_package package_components installed_load_screen fetch_content misuse installed_game)
  add_test(NAME Outside.${check}
    COMMAND bash ${here}/outside.sh ${check} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR} $<CONFIG>)
  set_tests_properties(Outside.${check} PROPERTIES
    COST 1 SKIP_RETURN_CODE 77 ENVIRONMENT CXX=${CMAKE_CXX_COMPILER})
endforeach()
