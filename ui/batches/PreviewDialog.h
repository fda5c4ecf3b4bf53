#pragma once

#include "core/base/CancelToken.h"
#include "core/services/batches/BatchImportService.h"
#include "core/session/SessionThread.h"
#include "core/views/ColumnText.h"
#include "ui/widgets/Dialog.h"

#include <QComboBox>
#include <QLabel>

class QCheckBox;

namespace portal::ui {

class ChipRow;
class ChoiceList;
class EmptyState;
class Notice;
class Table;

/// Shows what would become of each row of a batch, and saves it once a person has confirmed that.
class PreviewDialog final : public Dialog
{
    Q_OBJECT

public:
    PreviewDialog(SessionThread &session, const StoreProfile &store, BatchRequest request,
                  QWidget *parent);

    ~PreviewDialog() override;

    /// Does nothing while the batch is being saved, whose answer must be seen.
    void reject() override;

signals:
    void saved(portal::BatchId batch);

private:
    /// The preview, with what is derived from all of its rows. That is worked out on a worker
    /// thread.
    struct Shown
    {
        BatchPreview preview;
        Confirmation confirmation;
        QList<OrderId> toLookUp;
        QList<ColumnView> columns;
        QString problem; ///< with one, the preview has only the sheets to choose from
    };

    enum class Stage { Reading, Answering, Showing, Asking, Saving };

    QWidget *makeChoices();
    QWidget *makeRows();
    QWidget *makeColumns();
    void load();
    void dropShown();
    void ask();
    void take(const Result<Shown> &result);
    void showChoices();
    void showColumns();
    void showSummary();
    void showRows();
    void lookUpItems();
    void confirm();
    void save(const Consent &consent, const QString &reason, const QString &note);
    void setStage(Stage stage);

    SessionThread &m_session;
    StoreId m_store;
    QStringList m_reasons; ///< the store's own
    BatchRequest m_request;
    Shown m_shown;
    Stage m_stage = Stage::Reading;
    bool m_isLookingUp = false;
    CancelToken m_reading; ///< owns the answer that is waited for

    QWidget *m_choices = nullptr;
    QComboBox *m_action;
    QComboBox *m_reason;
    QCheckBox *m_restock;
    QComboBox *m_sheet;
    QComboBox *m_encoding;
    ChipRow *m_pages;

    QWidget *m_columnsPage = nullptr;
    Notice *m_question;
    ChoiceList *m_columns;
    QWidget *m_rows = nullptr;
    ChipRow *m_filter;
    Table *m_table;
    QLabel *m_detail;
    Notice *m_summary;
    Notice *m_further;
    Notice *m_problem;
    EmptyState *m_empty;
    QPushButton *m_continue = nullptr;
};

} // namespace portal::ui
