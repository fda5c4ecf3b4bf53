add_library(portal_ui STATIC
    backups/BackupController.cpp
    backups/BackupPanel.cpp
    batches/BatchPanel.cpp
    batches/BatchesPage.cpp
    batches/PreviewDialog.cpp
    demo/DemoBar.cpp
    operations/ActionController.cpp
    operations/OperationCard.cpp
    operations/QuestionDialog.cpp
    operations/ReceiptPdf.cpp
    operations/RefundChooser.cpp
    operations/UndoToast.cpp
    orders/CustomerOrders.cpp
    orders/ErasureController.cpp
    orders/ImportDialog.cpp
    orders/NoteField.cpp
    orders/OrderDetails.cpp
    orders/OrderFigures.cpp
    orders/OrderPanel.cpp
    orders/OrderResults.cpp
    orders/OrderSearchBar.cpp
    orders/OrdersPage.cpp
    orders/SelectionPanel.cpp
    orders/TimelineView.cpp
    outbox/BulkResolveDialog.cpp
    outbox/OperationPanel.cpp
    outbox/OutboxPage.cpp
    outbox/OutboxSearchBar.cpp
    reports/DayChart.cpp
    reports/DifferencesView.cpp
    reports/PeriodChoice.cpp
    reports/ReportsPage.cpp
    reports/TotalsView.cpp
    returns/ItemPicker.cpp
    returns/ReturnList.cpp
    settings/LanguageChoice.cpp
    settings/SavedField.cpp
    settings/SettingsPage.cpp
    shell/Help.cpp
    shell/MainWindow.cpp
    shell/Menus.cpp
    shell/MessageBars.cpp
    shell/Preferences.cpp
    shell/QuitController.cpp
    shell/Sidebar.cpp
    shell/StatusLine.cpp
    shell/Workspace.cpp
    stores/StoreController.cpp
    stores/StoreDialog.cpp
    stores/StoreFields.cpp
    stores/WelcomePage.cpp
    team/ApprovalsPage.cpp
    team/MemberDialog.cpp
    team/TeamController.cpp
    team/TeamDialog.cpp
    team/TeamPanel.cpp
    theme/Appearance.cpp
    theme/Theme.cpp
    widgets/ChipRow.cpp
    widgets/ChoiceList.cpp
    widgets/DayEdit.cpp
    widgets/DayFilter.cpp
    widgets/Dialog.cpp
    widgets/EmptyState.cpp
    widgets/FactSection.cpp
    widgets/FactTable.cpp
    widgets/Form.cpp
    widgets/IconView.h
    widgets/Notice.cpp
    widgets/Parts.cpp
    widgets/RowDelegate.cpp
    widgets/RowList.cpp
    widgets/Section.cpp
    widgets/SheetFiles.cpp
    widgets/StatusPill.cpp
    widgets/Table.cpp
    widgets/TextDialog.cpp
    widgets/WrappingRow.cpp
)
target_link_libraries(portal_ui PUBLIC portal_services Qt6::Widgets)
portal_group_by_folder(portal_ui)
target_precompile_headers(portal_ui PRIVATE
    <QApplication> <QBoxLayout> <QDateTime> <QLabel> <QPainter> <QPushButton> <QThread> <QTimer>
    <QUrl> ${PROJECT_SOURCE_DIR}/core/session/SessionThread.h
)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.svg)
foreach(icon IN LISTS icons)
    get_filename_component(name ${icon} NAME_WE)
    list(APPEND pictures ${CMAKE_CURRENT_BINARY_DIR}/${name}.png)
    portal_render_icon(${icon} 128 ${CMAKE_CURRENT_BINARY_DIR}/${name}.png)
endforeach()
qt_add_resources(portal_ui icons BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX /icons FILES ${pictures})
qt_add_resources(portal_ui ui BASE ${resources} PREFIX / FILES
    ${resources}/theme/colors.json
    ${resources}/theme/style.qss
)
