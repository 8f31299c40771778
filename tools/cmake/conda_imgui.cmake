# The current Dear ImGui that tools/install-checkers installs, as the target `conda_imgui`. The package's
# own CMake files would also ask for the development files of GLFW and Vulkan.

set(prefix ${PROJECT_SOURCE_DIR}/build/conda/imgui)
if(NOT EXISTS ${prefix}/lib/libimgui.so)
  message(FATAL_ERROR "This preset needs conda-forge's Dear ImGui. tools/install-checkers installs it.")
endif()
add_library(conda_imgui SHARED IMPORTED)
set_target_properties(conda_imgui PROPERTIES
  IMPORTED_LOCATION ${prefix}/lib/libimgui.so INTERFACE_INCLUDE_DIRECTORIES ${prefix}/include)
