keepsake_test(save_codec_test FOLDERS ${CMAKE_CURRENT_LIST_DIR} LINK keepsake_test_support glm::glm)
