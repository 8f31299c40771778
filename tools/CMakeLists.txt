add_subdirectory(bench)
add_subdirectory(save_tool)
