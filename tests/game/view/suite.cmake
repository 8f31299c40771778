keepsake_test(view_tests FOLDERS ${CMAKE_CURRENT_LIST_DIR}
  LINK keepsake_view keepsake_play keepsake_mods)
