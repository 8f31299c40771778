# Two components: `library` for game programmers, and `game` for players, which is the .deb.

include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Keepsake)

# Installs the targets keepsake_<name> and their headers, to be imported as Keepsake::<name>.
function(keepsake_install_libraries export)
  foreach(name IN LISTS ARGN)
    set_target_properties(keepsake_${name} PROPERTIES EXPORT_NAME ${name})
    install(TARGETS keepsake_${name} EXPORT ${export}
      ARCHIVE COMPONENT library
      FILE_SET HEADERS DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/keepsake COMPONENT library)
  endforeach()
  install(EXPORT ${export} NAMESPACE Keepsake:: DESTINATION ${package_folder} COMPONENT library)
endfunction()

keepsake_install_libraries(KeepsakeTargets save)
# Built against another ImGui than the system's, the load screen would fit nothing that is installed.
if(KEEPSAKE_UI AND NOT KEEPSAKE_IMGUI_DIR AND NOT KEEPSAKE_IMGUI_TARGET)
  keepsake_install_libraries(KeepsakeUiTargets imgui widgets save_ui)
endif()
write_basic_package_version_file(KeepsakeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES tools/packaging/KeepsakeConfig.cmake tools/cmake/compiler.cmake
  ${PROJECT_BINARY_DIR}/KeepsakeConfigVersion.cmake
  DESTINATION ${package_folder} COMPONENT library)

if(TARGET keepsake-save)
  keepsake_carry_runtime(keepsake-save)
  install(TARGETS keepsake-save RUNTIME DESTINATION bin COMPONENT library)
endif()

if(NOT KEEPSAKE_GAME)
  return()
endif()

# The programs look for ../share/keepsake/assets, so these two folders are not configurable.
keepsake_carry_runtime(keepsake)
install(TARGETS keepsake keepsake-save RUNTIME DESTINATION bin COMPONENT game)
install(DIRECTORY assets DESTINATION share/keepsake COMPONENT game)
install(FILES tools/packaging/keepsake.desktop DESTINATION share/applications COMPONENT game)
install(FILES assets/icon.png DESTINATION share/icons/hicolor/192x192/apps
  RENAME keepsake.png COMPONENT game)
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
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-unifont, hicolor-icon-theme")
# "Folder" on the load screen runs xdg-open.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils)
include(CPack)
