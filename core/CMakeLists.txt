# Every rule lives here. It links neither Gui nor Widgets.
add_library(portal_core STATIC
    backends/Backend.h
    backends/Backends.cpp
    backends/HttpVerdicts.cpp
    backends/flightdeck/FlightdeckBackend.cpp
    backends/flightdeck/FlightdeckJson.cpp
    desk/AskForAction.cpp
    desk/BackgroundWork.cpp
    desk/Confirmation.cpp
    desk/Desk.cpp
    desk/DeskOptions.cpp
    desk/DeskThread.cpp
    desk/Doctor.cpp
    desk/LookUpOrders.cpp
    desk/ManageOutbox.cpp
    desk/ManageStores.cpp
    desk/OpenStore.h
    desk/OrderStory.cpp
    desk/Overview.cpp
    desk/SendOutbox.cpp
    desk/SystemEnvironment.h
    domain/Clock.h
    domain/Decisions.cpp
    domain/EnumNames.h
    domain/Evidence.h
    domain/Keys.cpp
    domain/Money.cpp
    domain/Operation.h
    domain/Order.h
    domain/OrderId.cpp
    domain/OrderRules.cpp
    domain/OrderSearch.h
    domain/OutboxCounts.h
    domain/Result.h
    domain/Saved.h
    domain/Schedule.h
    domain/Sending.cpp
    domain/Step.cpp
    domain/StoreProfile.h
    domain/Text.h
    domain/Time.cpp
    domain/Wording.cpp
    http/NetworkTransport.cpp
    http/Transport.h
    orders/Folding.cpp
    orders/OrderCache.cpp
    orders/OrderDocument.cpp
    orders/OrderFile.cpp
    orders/OrderFinder.cpp
    orders/OrderSync.cpp
    orders/OrderWriter.cpp
    orders/Position.h
    orders/SearchCondition.cpp
    orders/SearchLabels.cpp
    orders/SearchText.cpp
    orders/SyncMark.cpp
    orders/SyncPass.cpp
    orders/TokenRarity.cpp
    outbox/Attempt.cpp
    outbox/Dispatcher.cpp
    outbox/Journal.cpp
    outbox/OperationTable.cpp
    outbox/OutboxQueries.cpp
    storage/Database.cpp
    storage/Schemas.h
    storage/Sql.cpp
    storage/WorkerThread.h
    stores/Environment.h
    stores/Keychain.cpp
    stores/SecretStore.h
    stores/StoreInput.cpp
    stores/StoreLink.cpp
    stores/StoreRegistry.cpp
)
target_link_libraries(portal_core
    PUBLIC Qt6::Core Qt6::Network Qt6::Sql tl::expected
    PRIVATE ICU::i18n ICU::uc qt6keychain
)
target_precompile_headers(portal_core PRIVATE
    <QCoreApplication> <QDateTime> <QJsonArray> <QJsonObject> <QLocale> <QSqlQuery> <QTimer> <QUrl>
    <tl/expected.hpp>
)

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(portal_core core BASE ${resources} PREFIX / FILES
    ${resources}/iso4217.txt
    ${resources}/sql/orders/001-orders.sql
    ${resources}/sql/outbox/001-stores-operations-history.sql
)
