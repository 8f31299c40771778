keepsake_test(save_threads_test THREADS
  FOLDERS ${CMAKE_CURRENT_LIST_DIR}/value ${CMAKE_CURRENT_LIST_DIR}/keeper
  LINK keepsake_test_support rapidcheck)
keepsake_test(save_store_test SLOW
  FOLDERS ${CMAKE_CURRENT_LIST_DIR}/store LINK keepsake_test_support)
