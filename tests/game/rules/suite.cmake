keepsake_test(rules_test
  FOLDERS ${CMAKE_CURRENT_LIST_DIR} ${CMAKE_CURRENT_LIST_DIR}/../content ${CMAKE_CURRENT_LIST_DIR}/../play
  LINK keepsake_play)
