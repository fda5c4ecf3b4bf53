add_executable(merchant-portal-cli
    ActionCommands.cpp
    Approval.cpp
    Asking.cpp
    BackupCommands.cpp
    BatchCommands.cpp
    BatchOutput.cpp
    CatalogCommands.cpp
    CommandLine.cpp
    Console.cpp
    DayOptions.cpp
    ImportCommand.cpp
    OrderCommands.cpp
    OrderOutput.cpp
    OrdersImportCommand.cpp
    OutboxCommands.cpp
    Output.cpp
    ReportCommands.cpp
    ResolveCommand.cpp
    ReturnCommands.cpp
    Sender.cpp
    SheetArgument.cpp
    StoreCommands.cpp
    main.cpp
)
target_link_libraries(merchant-portal-cli PRIVATE portal_services portal_terminal)
portal_group_by_folder(merchant-portal-cli)
target_precompile_headers(merchant-portal-cli PRIVATE
    <QCommandLineParser> <QDateTime> <QJsonObject> <QLocale> <QSqlRecord> <QTimer>
    ${PROJECT_SOURCE_DIR}/core/session/Session.h ${PROJECT_SOURCE_DIR}/core/session/OpenStore.h
)
