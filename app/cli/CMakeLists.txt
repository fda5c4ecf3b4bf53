add_executable(merchant-portal-cli
    ActionCommands.cpp
    CommandLine.cpp
    Console.cpp
    OrderCommands.cpp
    OutboxCommands.cpp
    Output.cpp
    Sender.cpp
    StoreCommands.cpp
    main.cpp
)
target_link_libraries(merchant-portal-cli PRIVATE portal_core portal_terminal)
target_precompile_headers(merchant-portal-cli PRIVATE
    <QCommandLineParser> <QDateTime> <QJsonObject> <QLocale> <QSqlQuery> <QTimer> <tl/expected.hpp>
)
