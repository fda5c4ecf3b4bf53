#pragma once

#include "core/services/batches/BatchImportService.h"
#include "core/session/SessionThread.h"
#include "core/views/Overview.h"
#include "ui/widgets/Parts.h"

#include <QStackedWidget>

namespace portal::ui {

class BatchPanel;
class EmptyState;
class RowList;

/// A store's batches, and the ways to start one.
class BatchesPage final : public QWidget
{
    Q_OBJECT

public:
    explicit BatchesPage(SessionThread &session);

    void setOverview(const Overview &overview);

    void startFromFile();
    void startFromPaste();
    void start(const BatchRequest &request);

signals:
    void saved();
    void told(const portal::Status &status);
    void operationChosen(const portal::Operation &operation);

protected:
    void showEvent(QShowEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void reload();
    void showBatches(const Result<QList<Batch>> &batches);
    void showCurrent();

    SessionThread &m_session;
    Overview m_overview;
    QList<Batch> m_batches;
    int m_limit;
    Coalescer m_reload;
    QPushButton *m_fromFile;
    QPushButton *m_fromPaste;
    QStackedWidget *m_listOrEmpty;
    RowList *m_list;
    EmptyState *m_empty;
    BatchPanel *m_panel;
};

} // namespace portal::ui
