keepsake_test(wilds_test FOLDERS ${CMAKE_CURRENT_LIST_DIR} LINK keepsake_wilds)
