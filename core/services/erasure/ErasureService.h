#pragma once

#include "core/outbox/Scrubbing.h"
#include "core/services/actions/Consent.h"

#include <QObject>

namespace portal {

class Session;

/// An erasure as it is shown to a person.
struct ErasurePlan
{
    Erasure erasure;
    Mentions mentions;
    Confirmation confirmation;
};

/// Removes one customer's personal details, in every store of the data folder.
class ErasureService final
{
public:
    explicit ErasureService(Session &session) : m_session(session) {}

    /// Writes nothing. It reads the whole outbox, so a window asks for it aside.
    Result<ErasurePlan> plan(const QString &email);

    /// The first step. In a team, it erases them in the team's database, which tells the other
    /// desks.
    void share(const ErasurePlan &plan, const Consent &consent, QObject *context,
               const Callback<void> &done);

    /// The second step, on this desk. It rewrites the files, so a window asks for it aside.
    Result<Status> carryOut(const ErasurePlan &plan, const Consent &consent);

private:
    Session &m_session;
};

} // namespace portal
