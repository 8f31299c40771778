# Two components: `library` for game programmers, and `game` for players, which is the .deb.

include(CMakePackageConfigHelpers)

set(without_ui PATTERN ui EXCLUDE)
set_target_properties(keepsake_save PROPERTIES EXPORT_NAME save)
if(KEEPSAKE_UI AND NOT KEEPSAKE_IMGUI_DIR)
  # Built against another ImGui, the load screen would fit nothing that is installed.
  set(without_ui)
  set_target_properties(keepsake_save_ui PROPERTIES EXPORT_NAME save_ui)
  set_target_properties(keepsake_imgui PROPERTIES EXPORT_NAME imgui)
  install(TARGETS keepsake_save_ui keepsake_widgets keepsake_imgui EXPORT KeepsakeUiTargets COMPONENT library)
endif()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Keepsake)
install(TARGETS keepsake_save EXPORT KeepsakeTargets COMPONENT library
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/keepsake)
install(DIRECTORY save DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/keepsake COMPONENT library
  FILES_MATCHING PATTERN *.hpp ${without_ui})
install(EXPORT KeepsakeTargets NAMESPACE Keepsake:: DESTINATION ${package_folder} COMPONENT library)
if(NOT without_ui)
  install(EXPORT KeepsakeUiTargets NAMESPACE Keepsake:: DESTINATION ${package_folder}
    COMPONENT library)
endif()
write_basic_package_version_file(KeepsakeConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES tools/packaging/KeepsakeConfig.cmake ${PROJECT_BINARY_DIR}/KeepsakeConfigVersion.cmake
  DESTINATION ${package_folder} COMPONENT library)

if(NOT KEEPSAKE_GAME)
  return()
endif()

# The programs look for ../share/keepsake/assets, so these two folders are not configurable.
install(TARGETS keepsake keepsake-save RUNTIME DESTINATION bin COMPONENT game)
install(DIRECTORY assets DESTINATION share/keepsake COMPONENT game)
install(FILES tools/packaging/keepsake.desktop DESTINATION share/applications COMPONENT game)
install(FILES assets/icon.png DESTINATION share/pixmaps RENAME keepsake.png COMPONENT game)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/keepsake COMPONENT game)
install(DIRECTORY docs DESTINATION share/doc/keepsake COMPONENT game)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME keepsake)
set(CPACK_PACKAGE_CONTACT "The Keepsake project")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "small adventure game that saves itself")
set(CPACK_PACKAGE_DESCRIPTION
  "Bring back a village's keepsakes and relight its lighthouse. The game saves
every second, and lets you return to earlier moments.")
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};Keepsake;game;/")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-unifont)
include(CPack)
