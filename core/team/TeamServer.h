#pragma once

#include "core/base/Result.h"

#include <QJsonObject>
#include <QObject>

namespace portal {

/// One connection to a team's database. resources/sql/team/7-call.sql lists what it can be asked.
class TeamServer : public QObject
{
    Q_OBJECT

public:
    /// What desks and their database must agree on. It rises only with a change that an older desk
    /// could not work with.
    static constexpr int format = 1;

    /// One at a time. It connects if it has to, and answers later unless `context` is gone by then.
    /// After TeamUnavailable, the request may or may not have taken effect.
    virtual void call(const QJsonObject &request, QObject *context,
                      const Callback<QJsonObject> &done) = 0;

signals:
    /// Another connection has changed something, or this one has dropped. It may never come.
    void hasNews();
};

/// Takes what DatabaseAddress::toJson() gives, and the password.
using TeamConnector = std::function<std::unique_ptr<TeamServer>(const QString &, const QString &)>;

} // namespace portal
