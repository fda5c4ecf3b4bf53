#pragma once

#include "app/sandbox/Books.h"
#include "app/sandbox/Faults.h"

namespace sandbox {

/// The routes by which tests and the demo steer the store. They have a port of their own, so that
/// they still answer while the store is offline.
class ControlApi final
{
public:
    ControlApi(Database &database, Faults &faults, const QString &tenant,
               std::function<void(bool)> setOnline);

    Response handle(const Request &request);

private:
    Response status() const;
    void mergeIntoRecord(const QString &kind, const QString &key, const QJsonObject &fields);

    Database &m_database;
    Books m_books; ///< of the first tenant
    Faults &m_faults;
    std::function<void(bool)> m_setOnline;
    bool m_isOnline = true;
};

} // namespace sandbox
