add_subdirectory(platform)
add_subdirectory(cli)
add_subdirectory(gui)
add_subdirectory(sandbox)
