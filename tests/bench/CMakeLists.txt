# Built with the tests so that it cannot rot, and run only by hand: see docs/develop/performance.md.
add_executable(bench-empty-window EmptyWindow.cpp)
target_link_libraries(bench-empty-window PRIVATE Qt6::Widgets)

add_executable(bench-portal-window PortalWindow.cpp)
target_link_libraries(bench-portal-window PRIVATE portal_keychain portal_ui)

add_executable(portal-bench SearchBench.cpp main.cpp)
target_link_libraries(portal-bench PRIVATE portal_test_support)
add_dependencies(portal-bench bench-empty-window bench-portal-window)

add_executable(portal-bench-outbox
    JournalBench.cpp OutboxBench.cpp SendingBench.cpp TeamBench.cpp
)
target_link_libraries(portal-bench-outbox PRIVATE portal_test_support SQLite::SQLite3)
add_dependencies(portal-bench-outbox bench-empty-window merchant-portal)

add_executable(portal-bench-medusa MedusaBench.cpp)
target_link_libraries(portal-bench-medusa PRIVATE portal_test_support)

add_executable(portal-bench-batch BatchBench.cpp)
target_link_libraries(portal-bench-batch PRIVATE portal_test_support portal_ui SQLite::SQLite3)

portal_group_by_folder(portal-bench)
portal_group_by_folder(portal-bench-outbox)
