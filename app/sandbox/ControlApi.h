#pragma once

#include "app/sandbox/Books.h"
#include "app/sandbox/Faults.h"

namespace sandbox {

/// The routes by which tests and the demo steer the store. They have a port of their own, so that
/// they still answer while the store is offline.
class ControlApi final
{
public:
    ControlApi(Books &books, Faults &faults, const QString &tenant,
               std::function<void(bool)> setOnline);

    Response handle(const Request &request);

private:
    Response status() const;

    Books &m_books;
    Faults &m_faults;
    QString m_tenant;
    std::function<void(bool)> m_setOnline;
    bool m_isOnline = true;
};

} // namespace sandbox
