find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(portal_test_support STATIC
    medusa/LiveMedusa.cpp
    medusa/LiveShop.cpp
    medusa/LossyProxy.cpp
    support/Backlog.cpp
    support/Cli.cpp
    support/Fakes.cpp
    support/MedusaModel.cpp
    support/Sandbox.cpp
    support/TestDisk.cpp
    support/VirtualDesk.cpp
    support/Workbooks.cpp
)
target_link_libraries(portal_test_support PUBLIC portal_core Qt6::Test
    PRIVATE SQLite::SQLite3 PkgConfig::Xlsx
)
target_precompile_headers(portal_test_support PRIVATE
    <QDateTime> <QJsonArray> <QJsonDocument> <QJsonObject> <QNetworkAccessManager> <QProcess>
    <QSqlRecord> <QTemporaryDir> <QTest> <QThread> <QTimer> <tl/expected.hpp>
)
add_dependencies(portal_test_support merchant-portal-cli merchant-portal-sandbox)

# One program per file. They land beside the three programs, and find them there.
function(portal_test source)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE portal_test_support ${ARGN})
    if(NOT ARGN)
        target_precompile_headers(${name} REUSE_FROM portal_test_support)
    endif()
    if(source MATCHES "^medusa/")
        # Only medusa/run asks for these, once it has started their server.
        set(only_when CONFIGURATIONS medusa)
    endif()
    add_test(NAME ${name} COMMAND ${name} ${only_when})
    set_tests_properties(${name} PROPERTIES
        TIMEOUT 1800
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen:configfile=${CMAKE_CURRENT_SOURCE_DIR}/support/screen.json;LC_ALL=C.UTF-8;QTEST_FUNCTION_TIMEOUT=1800000"
    )
endfunction()

portal_test(app/SandboxTest.cpp)
portal_test(app/StorefrontTest.cpp)
portal_test(core/backends/FlightdeckBackendTest.cpp)
portal_test(core/backends/MedusaBackendTest.cpp)
portal_test(core/batches/AmountBatchTest.cpp)
portal_test(core/batches/BatchTest.cpp)
portal_test(core/batches/ColumnRolesTest.cpp)
portal_test(core/batches/FurtherRefundTest.cpp)
portal_test(core/desk/BackupsTest.cpp)
portal_test(core/desk/ConnectStoreTest.cpp)
portal_test(core/desk/ConsentTest.cpp)
portal_test(core/desk/DailyWorkTest.cpp)
portal_test(core/desk/OrderStoryTest.cpp)
portal_test(core/desk/PartialRefundTest.cpp)
portal_test(core/desk/ThreadsTest.cpp)
portal_test(core/domain/ChallengeTest.cpp)
portal_test(core/domain/DecisionsTest.cpp)
portal_test(core/domain/PropertiesTest.cpp)
portal_test(core/domain/ReturnRulesTest.cpp)
portal_test(core/domain/SendingTest.cpp)
portal_test(core/domain/ValuesTest.cpp)
portal_test(core/http/NetworkTransportTest.cpp)
portal_test(core/http/TlsTest.cpp)
portal_test(core/orders/SearchTest.cpp)
portal_test(core/orders/SyncTest.cpp)
portal_test(core/outbox/DispatcherTest.cpp)
portal_test(core/outbox/JournalTest.cpp)
portal_test(core/outbox/MedusaSendingTest.cpp)
portal_test(core/outbox/TwoDesksTest.cpp)
portal_test(core/reports/RefundMatchingTest.cpp)
portal_test(core/sheets/AmountToPayTest.cpp)
portal_test(core/sheets/SheetsTest.cpp)
portal_test(core/sheets/SheetWriterTest.cpp)
portal_test(core/sheets/WorkbookTest.cpp)
portal_test(core/storage/DatabaseTest.cpp)
portal_test(core/storage/DiskFaultTest.cpp)
portal_test(core/storage/FormatsTest.cpp)
portal_test(core/stores/StoresTest.cpp)
portal_test(e2e/BadInputTest.cpp)
portal_test(e2e/BooksTest.cpp)
portal_test(e2e/CommandsTest.cpp)
portal_test(e2e/ExactlyOnceTest.cpp)
portal_test(e2e/KeychainTest.cpp)
add_dependencies(KeychainTest merchant-portal)
portal_test(e2e/KilledSendersTest.cpp)
portal_test(e2e/LookUpTest.cpp)
portal_test(e2e/OrderExportsTest.cpp)
portal_test(e2e/PrecheckTableTest.cpp)
portal_test(e2e/ReorderAndCatalogTest.cpp)
portal_test(e2e/ReplyTableTest.cpp)
portal_test(e2e/RestoreTest.cpp)
portal_test(e2e/RetryClassesTest.cpp)
portal_test(e2e/ReturnsTest.cpp)
portal_test(medusa/LiveBooksTest.cpp)
portal_test(medusa/LiveCartsTest.cpp)
portal_test(medusa/LiveCommandsTest.cpp)
portal_test(medusa/LiveKilledSenderTest.cpp)
portal_test(medusa/LiveTwoDesksTest.cpp)
portal_test(medusa/LiveWindowTest.cpp portal_ui)
portal_test(ui/BackupsWindowTest.cpp portal_ui portal_file_locks)
portal_test(ui/DemoTest.cpp portal_demo)
portal_test(ui/Pictures.cpp portal_demo)
portal_test(ui/RecallTest.cpp portal_ui)
add_dependencies(RecallTest merchant-portal)
portal_test(ui/RefundDialogTest.cpp portal_ui)
portal_test(ui/RefundsTest.cpp portal_ui)
portal_test(ui/ReturnsWindowTest.cpp portal_ui)
portal_test(ui/ShellTest.cpp portal_ui)
portal_test(ui/StoresWindowTest.cpp portal_ui)
portal_test(ui/WindowTest.cpp portal_ui)

if(UNIX AND NOT APPLE)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    portal_test(app/DesktopTest.cpp portal_desktop Qt6::DBus)
    add_dependencies(DesktopTest merchant-portal)
endif()

# Built in every configuration so that it is linted; only this one links to it.
add_library(portal_queue_annotations OBJECT sanitizers/QueueAnnotations.cpp)
target_link_libraries(portal_queue_annotations PRIVATE Qt6::Core)
if(PORTAL_SANITIZE STREQUAL thread)
    foreach(test SyncTest ThreadsTest)
        target_link_libraries(${test} PRIVATE portal_queue_annotations)
    endforeach()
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
endif()
