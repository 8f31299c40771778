keepsake_test(save_value_test FOLDERS ${CMAKE_CURRENT_LIST_DIR}/value THREADS
  LINK Keepsake::save rapidcheck)
