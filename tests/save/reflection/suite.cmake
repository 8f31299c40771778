# The one program that is built as C++26, where GCC has reflection.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  keepsake_test(save_reflection_test FOLDERS ${CMAKE_CURRENT_LIST_DIR} LINK keepsake_test_support keepsake_state)
  target_compile_features(save_reflection_test PRIVATE cxx_std_26)
  target_compile_options(save_reflection_test PRIVATE -freflection -O0)
endif()
