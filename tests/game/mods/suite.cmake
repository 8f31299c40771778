keepsake_test(mods_test THREADS
  FOLDERS ${CMAKE_CURRENT_LIST_DIR} ${CMAKE_CURRENT_LIST_DIR}/../released
  LINK keepsake_saving keepsake_play)
