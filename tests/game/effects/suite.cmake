keepsake_test(effects_test FOLDERS ${CMAKE_CURRENT_LIST_DIR} LINK keepsake_effects)
