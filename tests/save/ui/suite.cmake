keepsake_test(save_ui_tests THREADS FOLDERS ${CMAKE_CURRENT_LIST_DIR}
  LINK Keepsake::save_ui keepsake_test_support)
