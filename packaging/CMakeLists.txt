include(CMakePackageConfigHelpers)

# The library is static, so a project that finds it must find the same packages, through the same files.
set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/segstep)
get_directory_property(core_requires DIRECTORY ${PROJECT_SOURCE_DIR}/core SEGSTEP_REQUIRES)
foreach(name IN LISTS core_requires)
    install(FILES ${PROJECT_SOURCE_DIR}/third_party/${name}.cmake DESTINATION ${config_folder}/third_party)
endforeach()
configure_file(segstep-config.cmake.in segstep-config.cmake @ONLY)
write_basic_package_version_file(segstep-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/segstep-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/segstep-config-version.cmake
    DESTINATION ${config_folder})
install(TARGETS segstep_core EXPORT segstep-targets)
install(EXPORT segstep-targets NAMESPACE segstep:: DESTINATION ${config_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core/include/segstep TYPE INCLUDE)

if(NOT SEGSTEP_PROGRAM)
    return()
endif()

install(TARGETS segstep)
configure_file(segstep.1.in segstep.1 @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/segstep.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples TYPE DOC)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md TYPE DOC OPTIONAL)

install(FILES ${PROJECT_SOURCE_DIR}/build-web/segstep.html DESTINATION ${CMAKE_INSTALL_DATADIR}/segstep OPTIONAL)

set(compiled_in fonts-dejavu-core libcereal-dev libcli11-dev libstb-dev node-acorn)
if(SEGSTEP_GUI)
    install(FILES segstep.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES segstep.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    list(APPEND compiled_in fonts-inter libimgui-dev python3-glad)
    set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1)  # GLFW loads it at run time, where dpkg-shlibdeps cannot see
endif()

# What is compiled into the program brings its licence notice. Only Debian's packages keep them here.
foreach(package IN LISTS compiled_in)
    install(FILES /usr/share/doc/${package}/copyright
        DESTINATION ${CMAKE_INSTALL_DOCDIR}/notices RENAME ${package} OPTIONAL)
endforeach()
install(FILES ${PROJECT_SOURCE_DIR}/third_party/javascript/node_modules/.segstep/sucrase.js.notices
    DESTINATION ${CMAKE_INSTALL_DOCDIR}/notices RENAME sucrase OPTIONAL)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The segstep project")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "segstep steps through every comparison of two segments, in both directions,
and checks each verdict against exact arithmetic. The package also holds the
C++ library, which needs the suggested packages, and the header record.h.")
# These run the user's function, and show the desktop's own file dialog.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3, nodejs, g++, gdb, zenity | kdialog")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "pkgconf, libfmt-dev, libmpfr-dev, libcsv-dev, libsimdjson-dev, libpugixml-dev, libhwy-dev")
include(CPack)
