#pragma once

#include "core/services/batches/BatchService.h"
#include "core/session/SessionThread.h"
#include "core/text/BatchText.h"

#include <QFrame>
#include <QLabel>
#include <QPushButton>

class QProgressBar;

namespace portal::ui {

class FactTable;
class RowList;
class StatusPill;

/// One batch: how far it has got, what a person can do about it, and what did not go through.
class BatchPanel final : public QFrame
{
    Q_OBJECT

public:
    explicit BatchPanel(SessionThread &session);

    void showBatch(StoreId store, const Batch &batch, const LinkStatus &link);

signals:
    void told(const portal::Status &status);
    void operationChosen(const portal::Operation &operation);

private:
    void loadTroubles();
    void loadAmounts();
    void change(const std::function<Result<Batch>(BatchService)> &job);
    void confirmStop();
    void saveResults();

    SessionThread &m_session;
    StoreId m_store{};
    Batch m_batch;
    QList<Trouble> m_troubles;
    bool m_areAmountsStale = false;
    bool m_isLoadingAmounts = false;

    QLabel *m_title;
    StatusPill *m_status;
    QLabel *m_origin;
    QProgressBar *m_bar;
    QLabel *m_progress;
    QLabel *m_explanation;
    QPushButton *m_pause;
    QPushButton *m_resume;
    QPushButton *m_stop;
    FactTable *m_counts;
    FactTable *m_amounts;
    RowList *m_troubleList;
    QLabel *m_troubleDetail;
};

} // namespace portal::ui
