# The same targets run under libFuzzer (tools/fuzz) and, on their seeds, as ordinary tests.
keepsake_test(save_fuzz_test FOLDERS ${CMAKE_CURRENT_LIST_DIR} LINK keepsake_test_support)

keepsake_library(keepsake_fuzz_driver FOLDERS ${CMAKE_CURRENT_LIST_DIR}/driver)

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  add_executable(keepsake-fuzz ${CMAKE_CURRENT_LIST_DIR}/targets.cpp)
  keepsake_target(keepsake-fuzz)
  target_link_libraries(keepsake-fuzz PRIVATE keepsake_test_support
    $<LINK_LIBRARY:WHOLE_ARCHIVE,keepsake_fuzz_driver>)
  target_link_options(keepsake-fuzz PRIVATE -fsanitize=fuzzer)
endif()
