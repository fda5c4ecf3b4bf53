#pragma once

#include "core/services/reports/ReportService.h"

#include <QWidget>

/// The file dialogs for spreadsheets. They open in the folder that was used last.
class QComboBox;

namespace portal::ui {

void chooseSheetToRead(QWidget *parent, const QString &title,
                       const std::function<void(const QString &path)> &chosen);

/// `name` has no suffix; the person chooses between .xlsx and .csv.
void chooseSheetToWrite(QWidget *parent, const QString &title, const QString &name,
                        const std::function<void(const SheetTarget &)> &chosen);

/// Each entry has the name of its encoding as its data.
QComboBox *makeEncodingBox();

} // namespace portal::ui
