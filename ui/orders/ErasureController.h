#pragma once

#include "core/services/erasure/ErasureService.h"
#include "core/session/SessionThread.h"

#include <QPointer>
#include <QWidget>

namespace portal::ui {

/// Runs the erasure of a customer, from its question to its result.
class ErasureController final : public QObject
{
    Q_OBJECT

public:
    ErasureController(SessionThread &session, QWidget *parent);

    /// An erasure covers every store, so `store` can be any of them.
    void erase(StoreId store, const QString &email);
    void askForEmail(StoreId store);

signals:
    void told(const portal::Status &status);

private:
    void confirm(StoreId store, const ErasurePlan &plan);
    void carryOut(StoreId store, const ErasurePlan &plan, const Consent &consent);
    void fail(const QString &heading, const Error &error);
    void end(const Status &status);

    SessionThread &m_session;
    QWidget *m_parent;
    QPointer<QWidget> m_progress;
    bool m_isBusy = false;
};

} // namespace portal::ui
