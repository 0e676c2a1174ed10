# What `cmake --install` installs, and the .deb that `cpack` makes of it.
include(CMakePackageConfigHelpers)

set(data ${CMAKE_INSTALL_DATADIR})
set(docs ${data}/doc/parlour)
set(cmake_package ${CMAKE_INSTALL_LIBDIR}/cmake/Parlour)

install(TARGETS parlour)
install(FILES org.parlour.Parlour.desktop DESTINATION ${data}/applications)
install(FILES org.parlour.Parlour.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES parlour.mime.xml DESTINATION ${data}/mime/packages
        RENAME parlour.xml)
configure_file(register.cmake.in register.cmake @ONLY)
install(SCRIPT ${CMAKE_CURRENT_BINARY_DIR}/register.cmake)
install(FILES ../assets/pictures/icon.svg RENAME parlour.svg
        DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES parlour.bash DESTINATION ${data}/bash-completion/completions
        RENAME parlour)
install(FILES parlour.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ../README.md DESTINATION ${docs})
install(FILES ../LICENSE DESTINATION ${docs} RENAME copyright)
install(DIRECTORY ../docs ../examples DESTINATION ${docs}
        PATTERN retake EXCLUDE)

install(TARGETS library plugin EXPORT Parlour)
install(DIRECTORY ../include/parlour TYPE INCLUDE)
install(EXPORT Parlour NAMESPACE Parlour:: FILE ParlourConfig.cmake
        DESTINATION ${cmake_package})
write_basic_package_version_file(ParlourConfigVersion.cmake
                                 COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ParlourConfigVersion.cmake
        DESTINATION ${cmake_package})
file(RELATIVE_PATH PKGCONFIG_TO_PREFIX ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_PREFIX})
string(REGEX REPLACE "/$" "" PKGCONFIG_TO_PREFIX ${PKGCONFIG_TO_PREFIX})
configure_file(parlour.pc.in parlour.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/parlour.pc
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME parlour)
set(CPACK_PACKAGE_CONTACT "Parlour maintainers <parlour@example.org>"
    CACHE STRING "The maintainer that the package names")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY
    "board and dice games, and a lab for their designers")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Parlour plays a race on a board of up to 8x8 squares, many more games on that
board, and the dice game Pig, against another person or the computer.
Designers can change the rules on screen or in a file, play them at once, and have the
computer playtest them. The package includes libparlour and its headers.")
# Staged under DESTDIR, so that register.cmake sees the real prefix.
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE
    OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Section "games" would need the program in /usr/games, which is off some PATHs.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Scanning the program finds neither its fonts nor the SDL that its hints need.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "fonts-inter, fonts-dejavu-core, libsdl2-2.0-0 (>= 2.26)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils)
configure_file(debian/shlibs.in shlibs @ONLY)
configure_file(debian/changelog.in changelog @ONLY)
configure_file(debian/finish.cmake.in finish.cmake @ONLY)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_BINARY_DIR}/shlibs
    ${CMAKE_CURRENT_SOURCE_DIR}/debian/triggers)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_BINARY_DIR}/finish.cmake)
include(CPack)
