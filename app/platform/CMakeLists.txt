# The one place that may call the operating system, or a service of one desktop.

# What every program links: on Windows, its icon, version and manifest.
add_library(portal_program INTERFACE)

add_library(portal_terminal STATIC)
target_link_libraries(portal_terminal PUBLIC Qt6::Core)

add_library(portal_keychain STATIC)
target_link_libraries(portal_keychain PUBLIC portal_base)

# PlainDesktop is built everywhere, so that it cannot fall into disrepair unseen.
add_library(portal_desktop STATIC Desktop.cpp PlainDesktop.cpp)
target_link_libraries(portal_desktop PUBLIC Qt6::Widgets)
if(UNIX AND NOT APPLE)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_sources(portal_desktop PRIVATE BusDesktop.cpp)
    target_link_libraries(portal_desktop PRIVATE Qt6::DBus)
    target_compile_definitions(portal_desktop PRIVATE PORTAL_HAS_SESSION_BUS)
endif()
portal_group_by_folder(portal_desktop)

add_library(portal_file_locks STATIC FileLocks.cpp)
target_link_libraries(portal_file_locks PRIVATE SQLite::SQLite3)
# As SQLite is built, so that both mean the same by a lock's range.
target_compile_definitions(portal_file_locks PRIVATE _FILE_OFFSET_BITS=64)

if(WIN32)
    add_subdirectory(windows)
else()
    find_package(Qt6Keychain REQUIRED)
    target_sources(portal_keychain PRIVATE PortableKeychain.cpp)
    target_link_libraries(portal_keychain PRIVATE qt6keychain)
    target_sources(portal_terminal PRIVATE PosixTerminal.cpp)
endif()
