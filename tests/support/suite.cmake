keepsake_library(keepsake_test_support FOLDERS ${CMAKE_CURRENT_LIST_DIR} PUBLIC Keepsake::save)
