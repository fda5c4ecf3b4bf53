add_executable(merchant-portal-cli
    Approval.cpp
    Asking.cpp
    BatchOutput.cpp
    Command.h
    CommandLine.cpp
    Console.cpp
    DayOptions.cpp
    ExitCode.h
    OrderOutput.cpp
    Output.cpp
    Sender.cpp
    SheetArgument.cpp
    Team.cpp
    Watching.cpp
    commands/ActionCommands.cpp
    commands/ApprovalCommands.cpp
    commands/BackupCommands.cpp
    commands/BatchCommands.cpp
    commands/CatalogCommands.cpp
    commands/EraseCommand.cpp
    commands/ImportCommand.cpp
    commands/OrderCommands.cpp
    commands/OrdersImportCommand.cpp
    commands/OutboxCommands.cpp
    commands/ReportCommands.cpp
    commands/ResolveCommand.cpp
    commands/ReturnCommands.cpp
    commands/StoreCommands.cpp
    commands/TeamCommands.cpp
    main.cpp
)
target_link_libraries(merchant-portal-cli PRIVATE
    portal_keychain portal_program portal_services portal_terminal ICU::uc
)
portal_group_by_folder(merchant-portal-cli)
target_precompile_headers(merchant-portal-cli PRIVATE
    <QCommandLineParser> <QDateTime> <QJsonObject> <QLocale> <QTimer>
    ${PROJECT_SOURCE_DIR}/core/session/Session.h ${PROJECT_SOURCE_DIR}/core/session/OpenStore.h
)
