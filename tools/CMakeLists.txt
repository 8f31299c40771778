if(KEEPSAKE_BENCH)
  add_subdirectory(bench)
endif()
add_subdirectory(save_tool)
