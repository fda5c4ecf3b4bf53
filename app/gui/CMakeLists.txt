# A library, so that tests can drive the demo as the program does.
add_library(portal_demo STATIC DemoStore.cpp)
target_link_libraries(portal_demo PUBLIC portal_keychain portal_ui)

add_executable(merchant-portal WIN32 SingleInstance.cpp main.cpp)
target_link_libraries(merchant-portal PRIVATE portal_demo portal_desktop portal_file_locks portal_program)
add_dependencies(merchant-portal merchant-portal-sandbox)
portal_group_by_folder(merchant-portal)
