#pragma once

#include "core/services/actions/Consent.h"
#include "core/services/outbox/BulkResolve.h"
#include "core/session/SessionThread.h"
#include "ui/widgets/Dialog.h"

class QTreeWidget;

namespace portal::ui {

class Notice;

/// Lets a person tick operations in review and decide on them at once. It stays open for the rest,
/// until none is left.
class BulkResolveDialog final : public Dialog
{
    Q_OBJECT

public:
    BulkResolveDialog(SessionThread &session, StoreId store, QWidget *parent);

private:
    void prepareList();
    QWidget *makeShortcuts();
    void load();
    void showCandidates(const QList<Undecided> &candidates);
    void tick(const std::function<bool(const Undecided &)> &isWanted);
    QList<Operation> ticked() const;
    void showCount();
    void confirm(Decision decision);
    void resolve(const QList<Operation> &operations, Decision decision, const Consent &consent);

    SessionThread &m_session;
    StoreId m_store;
    QList<Undecided> m_candidates;
    QString m_note;
    bool m_isBusy = false;
    Coalescer m_update;

    QLabel *m_causes;
    QTreeWidget *m_list;
    QLabel *m_count;
    Notice *m_problem;
    QList<QPushButton *> m_decisions;
};

} // namespace portal::ui
