target_sources(portal_terminal PRIVATE WindowsTerminal.cpp)
target_sources(portal_keychain PRIVATE WindowsKeychain.cpp)
target_sources(portal_desktop PRIVATE WindowsDesktop.cpp)

find_program(ICOTOOL icotool REQUIRED)
set(icon ${PROJECT_BINARY_DIR}/merchant-portal.ico)
foreach(size 16 24 32 48 64 256)
    portal_render_icon(${PROJECT_SOURCE_DIR}/resources/icons/merchant-portal.svg ${size} ${size}.png)
    list(APPEND pictures ${size}.png)
endforeach()
add_custom_command(OUTPUT ${icon}
    COMMAND ${ICOTOOL} --create --output ${icon} ${pictures}
    DEPENDS ${pictures}
)

configure_file(program.rc.in program.rc @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/program.rc PROPERTIES
    OBJECT_DEPENDS "${icon};${CMAKE_CURRENT_SOURCE_DIR}/program.manifest"
)
add_library(portal_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/program.rc ${icon})
set_target_properties(portal_resources PROPERTIES AUTOMOC OFF)
target_link_libraries(portal_program INTERFACE $<TARGET_OBJECTS:portal_resources> portal_resources)

add_executable(merchant-portal-send WIN32 ScheduledSender.cpp)
target_link_libraries(merchant-portal-send PRIVATE portal_program Qt6::Core)
