if(WIN32)
    add_subdirectory(windows)
    return()
endif()

include(GNUInstallDirs)

install(TARGETS merchant-portal merchant-portal-cli merchant-portal-sandbox)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE
    DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/merchant-portal RENAME copyright
)
install(FILES ${PROJECT_SOURCE_DIR}/CHANGELOG.md
    DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/merchant-portal
)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/
    DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/merchant-portal
)
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()

install(FILES desktop/merchant-portal.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES desktop/app.merchant_portal.MerchantPortal.metainfo.xml
    DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo
)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/merchant-portal.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
)

foreach(program merchant-portal merchant-portal-cli merchant-portal-sandbox)
    set(page ${CMAKE_CURRENT_SOURCE_DIR}/man/${program}.1)
    set(packed ${CMAKE_CURRENT_BINARY_DIR}/${program}.1.gz)
    execute_process(COMMAND gzip -9nc ${page} OUTPUT_FILE ${packed} COMMAND_ERROR_IS_FATAL ANY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
    install(FILES ${packed} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()

# systemd looks in share/ below /usr, /usr/local and ~/.local alike. The service names its program
# in full, and the prefix is known only when installing.
foreach(name merchant-portal-send.service merchant-portal-watch.service)
    set(service ${CMAKE_CURRENT_BINARY_DIR}/${name})
    install(CODE "
        get_filename_component(bindir \"${CMAKE_INSTALL_BINDIR}\" ABSOLUTE BASE_DIR \"\${CMAKE_INSTALL_PREFIX}\")
        configure_file(\"${CMAKE_CURRENT_SOURCE_DIR}/systemd/${name}.in\" \"${service}\" @ONLY)
    ")
    install(FILES ${service} DESTINATION ${CMAKE_INSTALL_DATADIR}/systemd/user)
endforeach()
install(FILES systemd/merchant-portal-send.timer DESTINATION ${CMAKE_INSTALL_DATADIR}/systemd/user)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME merchant-portal)
set(CPACK_PACKAGE_CONTACT "Merchant Portal <merchant-portal@example.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "refund, cancel and look up a store's orders")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "A desktop application and a command line for back-office clerks and support
staff. Each refund is saved on disk before it is sent, is retried under the
same key after a crash or an outage, and is shown as placed or replayed."
)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What Qt and QtKeychain load while they run, where dpkg-shlibdeps cannot see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libqt6sql6-sqlite, qt6-qpa-plugins, libsecret-1-0, ca-certificates"
)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "gnome-keyring | libkf5wallet-bin, fonts-noto-core, qt6-gtk-platformtheme, qt6-wayland, qt6-translations-l10n, xdg-utils"
)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE
)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_SET_DESTDIR ON)
set(CPACK_STRIP_FILES ON)
include(CPack)
