#pragma once

#include "core/base/CancelToken.h"
#include "core/domain/store/StoreProfile.h"
#include "core/services/orders/OrderImportService.h"
#include "core/session/SessionThread.h"
#include "core/text/Status.h"
#include "ui/widgets/Dialog.h"

#include <QComboBox>
#include <QLineEdit>

class QStackedWidget;

namespace portal::ui {

class ChipRow;
class ChoiceList;
class DayEdit;
class Notice;

/// Shows how an order export's columns are matched, lets a person correct that, and imports it.
class ImportDialog final : public Dialog
{
    Q_OBJECT

public:
    ImportDialog(SessionThread &session, StoreId store, const QString &path, QWidget *parent);

    /// Does nothing during the import, whose answer must be seen.
    void reject() override;

signals:
    void imported(const portal::Status &status);

private:
    QWidget *makeColumns();
    QWidget *makeSpellings();
    void read(bool writes);
    void showSummary(const ImportSummary &summary);
    void showWords(const QList<ExportWord> &words);
    void showPage();

    SessionThread &m_session;
    StoreId m_store;
    ImportRequest m_request;
    CancelToken m_reading; ///< owns the answer that is waited for
    QMap<ExportField, QComboBox *> m_columns;
    QList<ExportWord> m_shownWords;
    ChipRow *m_tabs;
    QStackedWidget *m_pages;
    ChoiceList *m_words;
    DayEdit *m_day;
    Notice *m_result;
    QPushButton *m_import = nullptr;
};

} // namespace portal::ui
