#pragma once

#include "core/services/actions/Consent.h"
#include "core/team/ApprovalQueries.h"

#include <QJsonArray>

namespace portal {

class Session;
struct OpenStore;

/// What a manager decides on: one operation, or all of a batch.
struct ApprovalQuestion
{
    QList<Operation> operations;
    Confirmation approving;
    Confirmation declining;
    QString whyNot; ///< empty if this member may approve it, as far as the desk can tell
};

/// Approves and declines. Both need the team's database, which has the last word.
class ApprovalService final
{
public:
    ApprovalService(Session &session, OpenStore &store) : m_session(session), m_store(store) {}

    /// In every store, oldest first.
    static Result<QList<ApprovalRequest>> waiting(Session &session);

    Result<ApprovalQuestion> question(const QString &key);
    /// Exactly what was shown, or nothing.
    void approve(const ApprovalQuestion &shown, const Consent &consent, QObject *context,
                 const Callback<void> &done);
    void decline(const ApprovalQuestion &shown, const QString &note, QObject *context,
                 const Callback<void> &done);

private:
    Result<QString> earlierRefundsText(const Order &order);
    Result<QList<LabelledText>> factsOf(const QList<Operation> &operations);
    QJsonArray subjectsOf(const ApprovalQuestion &shown) const;

    Session &m_session;
    OpenStore &m_store;
};

/// "Refund of #1042", or "Batch of 120 refunds".
QString titleOf(const ApprovalRequest &request);

} // namespace portal
