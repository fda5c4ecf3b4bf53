find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(portal_test_workbooks STATIC support/Workbooks.cpp)
target_link_libraries(portal_test_workbooks PUBLIC Qt6::Core PRIVATE PkgConfig::Xlsx)

add_library(portal_test_support STATIC
    medusa/LiveMedusa.cpp
    medusa/LiveShop.cpp
    support/Backlog.cpp
    support/Catalog.cpp
    support/Cli.cpp
    support/Fakes.cpp
    support/LossyProxy.cpp
    support/MedusaModel.cpp
    support/Office.cpp
    support/Postgres.cpp
    support/Storm.cpp
    support/StripeModel.cpp
    support/Sandbox.cpp
    support/System.cpp
    support/TestDisk.cpp
    support/VirtualDesk.cpp
    woocommerce/WooModel.cpp
    woocommerce/WooShop.cpp
)
target_link_libraries(portal_test_support PUBLIC portal_services portal_test_workbooks Qt6::Test
    PRIVATE SQLite::SQLite3 PostgreSQL::PostgreSQL $<$<PLATFORM_ID:Windows>:ntdll>
)
target_compile_definitions(portal_test_support PRIVATE
    PORTAL_POSTGRES_SCRIPT="${PROJECT_SOURCE_DIR}/packaging/postgres"
    PORTAL_TRANSLATIONS="${PROJECT_SOURCE_DIR}/resources/translations"
)
portal_group_by_folder(portal_test_support)
# windows.h defines macros with everyday names.
set_source_files_properties(support/System.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set(test_headers
    <QDateTime> <QJsonArray> <QJsonDocument> <QJsonObject> <QNetworkAccessManager> <QProcess>
    <QTemporaryDir> <QTest> <QThread> <QTimer>
    ${PROJECT_SOURCE_DIR}/core/session/Session.h ${PROJECT_SOURCE_DIR}/core/session/OpenStore.h
)
target_precompile_headers(portal_test_support PRIVATE ${test_headers})
add_dependencies(portal_test_support merchant-portal-cli merchant-portal-sandbox)

add_library(portal_test_main OBJECT support/TestMain.cpp)
target_link_libraries(portal_test_main PUBLIC portal_test_support)

# Adds a program that lands beside the product's, and finds them there. Each source is a test of
# its own to CTest, and runs in a process of its own.
function(portal_test_program program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "CONFIGURATION" "SOURCES;LIBRARIES")
    add_executable(${program} ${arg_SOURCES})
    target_link_libraries(${program} PRIVATE portal_program portal_test_main ${arg_LIBRARIES})
    # Optimising the tests themselves would cost more time than it saves.
    target_compile_options(${program} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
    target_precompile_headers(${program} PRIVATE ${test_headers})
    portal_group_by_folder(${program})
    if(arg_CONFIGURATION)
        set(only_when CONFIGURATIONS ${arg_CONFIGURATION})
    endif()
    foreach(source IN LISTS arg_SOURCES)
        get_filename_component(name ${source} NAME_WE)
        set(screen screen.json)
        if(name STREQUAL Pictures)
            set(screen small-screen.json)
        endif()
        add_test(NAME ${name} COMMAND ${program} ${name} ${only_when})
        set_tests_properties(${name} PROPERTIES
            TIMEOUT 1800
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen:configfile=${CMAKE_CURRENT_SOURCE_DIR}/support/${screen};LC_ALL=C.UTF-8;QTEST_FUNCTION_TIMEOUT=1800000"
        )
    endforeach()
endfunction()

set(core_tests
    core/backends/BackendContractTest.cpp
    core/backends/FlightdeckBackendTest.cpp
    core/backends/MedusaBackendTest.cpp
    core/backends/SeamTest.cpp
    core/backends/StripeBackendTest.cpp
    core/backends/WooBackendTest.cpp
    core/batches/AmountBatchTest.cpp
    core/batches/BatchTest.cpp
    core/batches/ColumnRolesTest.cpp
    core/batches/FurtherRefundTest.cpp
    core/batches/ItemBatchTest.cpp
    core/batches/LargeBatchTest.cpp
    core/domain/DecisionsTest.cpp
    core/domain/PropertiesTest.cpp
    core/domain/ReturnRulesTest.cpp
    core/domain/SendingTest.cpp
    core/text/MessageTest.cpp
    core/text/TranslationsTest.cpp
    core/text/TypedConfirmationTest.cpp
    core/domain/ValuesTest.cpp
    core/http/NetworkTransportTest.cpp
    core/http/TlsTest.cpp
    core/orders/SearchTest.cpp
    core/orders/SyncTest.cpp
    core/outbox/DispatcherTest.cpp
    core/outbox/JournalTest.cpp
    core/outbox/KeyLifetimeTest.cpp
    core/outbox/MedusaSendingTest.cpp
    core/outbox/StripeSendingTest.cpp
    core/outbox/TwoDesksTest.cpp
    core/outbox/WooSendingTest.cpp
    core/reports/RefundMatchingTest.cpp
    core/services/BackupsTest.cpp
    core/services/ConnectStoreTest.cpp
    core/services/ConsentTest.cpp
    core/services/DailyWorkTest.cpp
    core/services/OrderTimelineTest.cpp
    core/services/PartialRefundTest.cpp
    core/services/ThreadsTest.cpp
    core/sheets/AmountToPayTest.cpp
    core/sheets/SheetWriterTest.cpp
    core/sheets/SheetsTest.cpp
    core/sheets/WorkbookTest.cpp
    core/storage/DatabaseTest.cpp
    core/storage/DiskFaultTest.cpp
    core/storage/FormatsTest.cpp
    core/stores/StoresTest.cpp
    core/team/DatabaseAddressTest.cpp
    core/team/TeamRulesTest.cpp
    fuzz/FuzzCasesTest.cpp
)
if(PORTAL_SANITIZE STREQUAL thread)
    # The only ones that run several threads.
    list(FILTER core_tests INCLUDE REGEX "/(Sync|Threads)Test")
endif()
add_subdirectory(fuzz)
portal_test_program(core-tests SOURCES ${core_tests} LIBRARIES portal_fuzz_targets)

portal_test_program(e2e-tests SOURCES
    app/SandboxTest.cpp
    app/StorefrontTest.cpp
    e2e/BadInputTest.cpp
    e2e/BooksTest.cpp
    e2e/CommandsTest.cpp
    e2e/ErasureTest.cpp
    e2e/ExactlyOnceTest.cpp
    e2e/KeychainTest.cpp
    e2e/KilledSendersTest.cpp
    e2e/LanguagesTest.cpp
    e2e/LookUpTest.cpp
    e2e/OrderExportsTest.cpp
    e2e/PrecheckTableTest.cpp
    e2e/ReorderAndCatalogTest.cpp
    e2e/ReplyTableTest.cpp
    e2e/RestoreTest.cpp
    e2e/RetryClassesTest.cpp
    e2e/ReturnsTest.cpp
    team/ApprovalsTest.cpp
    team/DatabaseRightsTest.cpp
    team/MembershipTest.cpp
    team/PackedBatchTest.cpp
    team/SharedNotesTest.cpp
    team/SharedWorkTest.cpp
    team/StormTest.cpp
    woocommerce/WooCommandsTest.cpp
    woocommerce/WooRecordingTest.cpp
    woocommerce/WooStormTest.cpp
)
add_dependencies(e2e-tests merchant-portal)

# The rest needs Unix's programs or system calls.
if(WIN32)
    return()
endif()

if(NOT APPLE)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    set(desktop_test LIBRARIES Qt6::DBus SOURCES app/DesktopTest.cpp)
endif()
portal_test_program(ui-tests ${desktop_test}
    LIBRARIES portal_demo portal_desktop portal_file_locks
    SOURCES
    ui/BackupsWindowTest.cpp
    ui/DemoTest.cpp
    ui/LookUpWindowTest.cpp
    ui/Pictures.cpp
    ui/RecallTest.cpp
    ui/RefundDialogTest.cpp
    ui/RefundsTest.cpp
    ui/ReturnsWindowTest.cpp
    ui/ShellTest.cpp
    ui/StoresWindowTest.cpp
    ui/TeamWindowTest.cpp
    ui/WindowTest.cpp
    woocommerce/WooWindowTest.cpp
)
add_dependencies(ui-tests merchant-portal)

# Only medusa/run and stripe/run ask for these two, once they have started their servers.
portal_test_program(live-tests CONFIGURATION medusa LIBRARIES portal_ui SOURCES
    medusa/LiveBooksTest.cpp
    medusa/LiveCartsTest.cpp
    medusa/LiveCommandsTest.cpp
    medusa/LiveKilledSenderTest.cpp
    medusa/LiveTeamTest.cpp
    medusa/LiveTwoDesksTest.cpp
    medusa/LiveWindowTest.cpp
)

portal_test_program(stripe-tests CONFIGURATION stripe LIBRARIES portal_ui SOURCES
    stripe/LiveStripeMockTest.cpp
    stripe/LiveStripeTypesTest.cpp
)

# Its five desks keep Medusa so busy that another test's reads would time out.
set_tests_properties(LiveTeamTest PROPERTIES RUN_SERIAL ON)

# The slowest start first, so that none of them is left to run alone at the end.
if(NOT PORTAL_SANITIZE STREQUAL thread)
    set_tests_properties(DiskFaultTest Pictures RefundsTest StormTest WindowTest WooStormTest
        PROPERTIES COST 100
    )
endif()

# Built in every configuration so that it is linted; only this one links to it.
add_library(portal_queue_annotations OBJECT sanitizers/QueueAnnotations.cpp)
target_link_libraries(portal_queue_annotations PRIVATE Qt6::Core)
if(PORTAL_SANITIZE STREQUAL thread)
    target_link_libraries(core-tests PRIVATE portal_queue_annotations)
endif()

add_subdirectory(bench)
add_subdirectory(sim)

# What a newcomer sees first must keep working.
find_program(CURL curl)
find_program(JQ jq)
if(CURL AND JQ)
    add_test(NAME TerminalDemo
        COMMAND ${PROJECT_SOURCE_DIR}/packaging/terminal-demo ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
    )
    add_test(NAME TeamDemo
        COMMAND ${PROJECT_SOURCE_DIR}/packaging/team-demo ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
    )
    set_tests_properties(TeamDemo PROPERTIES ENVIRONMENT "DISPLAY=;WAYLAND_DISPLAY=")
endif()
