keepsake_test(engine_test
  FOLDERS ${CMAKE_CURRENT_LIST_DIR} ${CMAKE_CURRENT_LIST_DIR}/tiled ${CMAKE_CURRENT_LIST_DIR}/sdl
  LINK keepsake_engine PkgConfig::libzstd ZLIB::ZLIB ${KEEPSAKE_BASE64})
keepsake_display_test(Engine $<TARGET_FILE:engine_test> --gtest_filter=RealDisplay.*)
