keepsake_test(app_tests THREADS FOLDERS ${CMAKE_CURRENT_LIST_DIR}
  LINK keepsake_app keepsake_test_support nlohmann_json::nlohmann_json)
add_dependencies(app_tests keepsake)
target_compile_definitions(app_tests PRIVATE KEEPSAKE_PROGRAM="$<TARGET_FILE:keepsake>")

# The game finds its assets relative to the program, which here is the test.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
file(CREATE_LINK ../share ${PROJECT_BINARY_DIR}/tests/share SYMBOLIC)

if(NOT sanitized)
  add_test(NAME RealDisplay.LosingItSavesTheFinalTick
    COMMAND bash ${CMAKE_CURRENT_LIST_DIR}/lost_display.sh $<TARGET_FILE_DIR:keepsake>)
endif()
