# The library exports one function, so nothing but Keepsake itself can join it to its host.
set(folder ${CMAKE_CURRENT_LIST_DIR}/game_library)
add_library(save_game_library MODULE ${folder}/play.cpp)
keepsake_target(save_game_library)
target_link_libraries(save_game_library PRIVATE Keepsake::save)
target_link_options(save_game_library PRIVATE LINKER:--version-script=${folder}/exports.map)

keepsake_test(save_loaded_test FOLDERS ${CMAKE_CURRENT_LIST_DIR} LINK Keepsake::save ${CMAKE_DL_LIBS})
target_compile_definitions(save_loaded_test PRIVATE GAME_LIBRARY="$<TARGET_FILE:save_game_library>")
add_dependencies(save_loaded_test save_game_library)
