#include "ui/shell/Help.h"

#include "core/base/Text.h"
#include "ui/widgets/FactTable.h"
#include "ui/widgets/TextDialog.h"

#include <QDesktopServices>
#include <QDir>

namespace portal::ui {
namespace {

/// The keys that widgets answer by themselves, and that no menu shows.
Menus::Section keysWithoutMenu()
{
    const auto key = [](Qt::Key code) {
        return QKeySequence(code).toString(QKeySequence::NativeText);
    };
    return {Tr::tr("Search box, lists and questions"),
            {{Tr::tr("Open the first match, or confirm"), key(Qt::Key_Enter)},
             {Tr::tr("From the search box to the list"), key(Qt::Key_Down)},
             {Tr::tr("From the list to the order's buttons"), key(Qt::Key_Enter)},
             {Tr::tr("Back to the first result"), key(Qt::Key_Home)},
             {Tr::tr("Clear the search, or go back"), key(Qt::Key_Escape)}}};
}

} // namespace

void showShortcuts(const Menus &menus, QWidget *window)
{
    auto *dialog = new Dialog(Tr::tr("Keyboard shortcuts"), 700, window);
    dialog->addToBody(makeParagraph(
        Tr::tr("To refund one order after another: type its number, press %1, check the question, "
               "and press Enter. The search box is then ready for the next.")
            .arg(menus[MenuItem::Refund]->shortcut().toString(QKeySequence::NativeText)),
        "muted"));

    auto *sheet = new QWidget;
    dialog->addToBody(sheet);
    auto *row = new QHBoxLayout(sheet);
    row->setContentsMargins({});
    row->setSpacing(40);
    const std::array columns{new QVBoxLayout, new QVBoxLayout};
    for (QVBoxLayout *column : columns) {
        column->setSpacing(6);
        row->addLayout(column, 1);
    }
    std::array<qsizetype, 2> lines{};
    for (const auto &[heading, keys] : QList{keysWithoutMenu()} + menus.shortcuts()) {
        const size_t shorter = lines[1] < lines[0] ? 1 : 0;
        auto *table = new FactTable(FactTable::Look::Figures);
        columns.at(shorter)->addSpacing(6);
        columns.at(shorter)->addWidget(makeLabel(heading, "strong"));
        columns.at(shorter)->addWidget(table);
        table->setLines(keys);
        lines.at(shorter) += keys.size() + 1;
    }
    for (QVBoxLayout *column : columns) {
        column->addStretch();
    }
    dialog->addBackButton(Tr::tr("Close"));
    dialog->open();
}

void showLog(SessionThread &session, QWidget *window)
{
    session.readLog(window, [window, path = session.logPath()](const Result<QString> &log) {
        auto *dialog = new TextDialog(
            Tr::tr("Log"),
            Tr::tr("The latest lines of %1. It holds no keys, notes or customer details.")
                .arg(QDir::toNativeSeparators(path)),
            log ? *log : log.error().message, window);
        QObject::connect(dialog->addSideButton(Tr::tr("Open the file"), "openLog"),
                         &QPushButton::clicked, dialog,
                         [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); });
        dialog->open();
        dialog->showAsLog();
    });
}

void showAbout(const QString &dataDir, QWidget *window)
{
    auto *dialog = new Dialog(Tr::tr("Merchant Portal"), 460, window);
    auto *facts = new FactTable(FactTable::Look::Facts);
    dialog->addToBody(facts);
    facts->setLines(
        {{Tr::tr("Version"), Tr::tr("%1, on Qt %2").arg(PORTAL_VERSION, qVersion())},
         {Tr::tr("Licence"), Tr::tr("MIT")},
         {Tr::tr("Data folder"), QDir::toNativeSeparators(QDir(dataDir).absolutePath())}});
    dialog->addBackButton(Tr::tr("Close"));
    dialog->open();
}

} // namespace portal::ui
