add_library(portal_fuzz_targets STATIC RepliesTarget.cpp SheetTargets.cpp TypedTarget.cpp)
target_link_libraries(portal_fuzz_targets PUBLIC portal_orders portal_test_workbooks)
portal_group_by_folder(portal_fuzz_targets)

# Built in every configuration so that it is linted; only tests/fuzz/run links it.
add_library(portal_fuzzer OBJECT Fuzzer.cpp)
target_link_libraries(portal_fuzzer PUBLIC portal_fuzz_targets)
if(PORTAL_SANITIZE MATCHES fuzzer)
    add_executable(portal-fuzz)
    target_link_libraries(portal-fuzz PRIVATE portal_fuzzer)
    target_link_options(portal-fuzz PRIVATE -fsanitize=fuzzer)
endif()
