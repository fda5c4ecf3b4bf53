#pragma once

#include "app/sandbox/Shop.h"

namespace sandbox {

QString apiKeyOf(const QString &tenant);
QString storefrontTokenOf(const QString &tenant);

/// Finds a request's route and tenant, as docs/reference/flightdeck.md has them.
class Routes final
{
public:
    Routes(Database &database, const QStringList &tenants, Helpfulness helpfulness);

    Response handle(const Request &request);

private:
    /// Empty for a wrong credential.
    QString tenantOf(const Request &request) const;

    Database &m_database;
    QStringList m_tenants;
    Helpfulness m_helpfulness;
};

} // namespace sandbox
