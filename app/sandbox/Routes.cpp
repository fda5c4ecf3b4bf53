#include "app/sandbox/Routes.h"

namespace sandbox {
namespace {

struct Route
{
    const char *method;
    const char *pattern; ///< below /v1
    Response (*serve)(Call &);
    bool isCallerKeyed = false;
};

constexpr std::array routes{
    Route{"GET", "merchant/orders", listOrders},
    Route{"GET", "merchant/orders/{subject}", showOrder},
    Route{"POST", "merchant/orders/{subject}/refund", refundAsMerchant},
    Route{"POST", "merchant/orders/{subject}/cancel", cancelAsMerchant},
    Route{"POST", "merchant/products", createProduct},
    Route{"POST", "merchant/products/{subject}/variants", createVariant},
    Route{"POST", "merchant/collections", createCollection},
    Route{"POST", "tenants/{tenant}/checkout", checkOut, true},
    Route{"POST", "tenants/{tenant}/orders/{subject}/refund", refundAsShopper, true},
    Route{"POST", "tenants/{tenant}/orders/{subject}/cancel", cancelAsShopper, true},
    Route{"POST", "tenants/{tenant}/orders/{subject}/edit", editAsShopper, true},
    Route{"POST", "tenants/{tenant}/shopper/returns", createReturn},
    Route{"GET", "tenants/{tenant}/shopper/returns", listReturns},
    Route{"POST", "tenants/{tenant}/returns/{subject}/receive", receiveReturn, true},
};

QStringList segmentsOf(const Route &route)
{
    return QStringList{"v1"} + QString(route.pattern).split('/');
}

bool matches(const Route &route, const Request &request)
{
    return request.method == route.method
           && std::ranges::equal(segmentsOf(route), request.path,
                                 [](const QString &wanted, const QString &given) {
                                     return wanted == given || wanted.startsWith('{');
                                 });
}

} // namespace

QString apiKeyOf(const QString &tenant)
{
    return "fdk_sandbox_" + tenant;
}

QString storefrontTokenOf(const QString &tenant)
{
    return "storefront_sandbox_" + tenant;
}

Routes::Routes(Database &database, const QStringList &tenants, Helpfulness helpfulness)
    : m_database(database), m_tenants(tenants), m_helpfulness(helpfulness)
{}

Response Routes::handle(const Request &request)
{
    const auto *route =
        std::ranges::find_if(routes, [&](const Route &each) { return matches(each, request); });
    if (route == routes.end() || (request.method == "GET" && !m_helpfulness.offersReads)) {
        return errorResponse(404, "not_found", "No such route.");
    }
    const QString tenant = tenantOf(request);
    if (tenant.isEmpty()) {
        return errorResponse(401, "unauthorized", "The API key or token is missing or wrong.");
    }
    Books books(m_database, tenant);
    Call call{books,
              m_helpfulness,
              request,
              QJsonDocument::fromJson(request.body).object(),
              request.path.value(segmentsOf(*route).indexOf("{subject}")),
              QString::fromUtf8(request.headers.value("idempotency-key")).trimmed()};
    if (route->isCallerKeyed && call.key.isEmpty()) {
        return errorResponse(400, "missing_idempotency_key", "Send an Idempotency-Key header.");
    }
    return m_database.inTransaction([&] { return route->serve(call); });
}

QString Routes::tenantOf(const Request &request) const
{
    const auto found = std::ranges::find_if(m_tenants, [&](const QString &tenant) {
        const bool hasKey =
            request.headers.value("authorization") == "Bearer " + apiKeyOf(tenant).toUtf8();
        if (request.path[1] == "merchant") {
            return hasKey;
        }
        // An operator's route, which the storefront's token does not open.
        if (request.path.endsWith("receive")) {
            return request.path[2] == tenant && hasKey;
        }
        return request.path[2] == tenant
               && request.headers.value("x-storefront-token") == storefrontTokenOf(tenant).toUtf8();
    });
    return found == m_tenants.end() ? QString() : *found;
}

} // namespace sandbox
