#include "ui/widgets/SheetFiles.h"

#include "core/base/Text.h"
#include "core/views/ColumnText.h"
#include "ui/widgets/Parts.h"

#include <QComboBox>
#include <QFileDialog>
#include <QStandardPaths>

namespace portal::ui {
namespace {

QFileDialog *makeSheetDialog(QWidget *parent, const QString &title,
                             const std::function<void(const QString &)> &chosen)
{
    constexpr const char *lastFolder = "lastSheetFolder";
    QWidget *window = parent->window();
    const QString folder = window->property(lastFolder).toString();
    auto *dialog = new QFileDialog(
        window, title,
        folder.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
                         : folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // Queued, so that a dialog which follows is not opened while this one is closing.
    QObject::connect(
        dialog, &QFileDialog::fileSelected, parent,
        [window, chosen](const QString &path) {
            window->setProperty(lastFolder, QFileInfo(path).path());
            chosen(path);
        },
        Qt::QueuedConnection);
    return dialog;
}

} // namespace

void chooseSheetToRead(QWidget *parent, const QString &title,
                       const std::function<void(const QString &)> &chosen)
{
    QFileDialog *dialog = makeSheetDialog(parent, title, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters(
        {Tr::tr("Spreadsheets and lists (*.csv *.tsv *.txt *.xlsx)"), Tr::tr("All files (*)")});
    dialog->open();
}

void chooseSheetToWrite(QWidget *parent, const QString &title, const QString &name,
                        const std::function<void(const SheetTarget &)> &chosen)
{
    // The dialog has asked before it names a file that exists.
    QFileDialog *dialog = makeSheetDialog(parent, title, [chosen](const QString &path) {
        chosen({path, true});
    });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters({Tr::tr("Workbook (*.xlsx)"), Tr::tr("CSV (*.csv)")});
    dialog->setDefaultSuffix("xlsx");
    dialog->selectFile(name + ".xlsx");
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString &filter) {
        dialog->setDefaultSuffix(filter.contains("*.csv") ? "csv" : "xlsx");
    });
    dialog->open();
}

QComboBox *makeEncodingBox()
{
    QComboBox *box = makeComboBox("encoding", Tr::tr("Encoding"));
    for (const auto &[name, label] : commonEncodings()) {
        box->addItem(label, name);
    }
    box->setMaxVisibleItems(box->count());
    return box;
}

} // namespace portal::ui
