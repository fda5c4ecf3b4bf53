#pragma once

#include "core/backends/Backend.h"

namespace portal {

/// docs/flightdeck.md marks which parts of this contract are documented and which are assumed.
class FlightdeckBackend final : public Backend
{
public:
    explicit FlightdeckBackend(const StoreProfile &profile);

    std::optional<ActionRules> rulesFor(Action action) const override;
    std::optional<QUrl> likelierAddress() const override;
    void authorize(HttpRequest &request, const QString &apiKey) const override;
    HttpRequest writeRequest(const Intent &intent) const override;
    Reply readReply(const Intent &intent, const HttpResult &result) const override;
    HttpRequest orderRequest(const OrderId &id) const override;
    Reading<Order> readOrder(const OrderId &id, const HttpResult &result) const override;
    HttpRequest pageRequest(const PageQuery &query) const override;
    Reading<OrderPage> readPage(const HttpResult &result) const override;
    bool needsStorefront(Action action) const override;
    void authorizeStorefront(HttpRequest &request, const QString &token) const override;
    bool writesWithToken(Action action) const override;
    Reading<HttpRequest> detailsRequest(const Order &order) const override;
    Reading<Order> readDetails(const Order &order, const HttpResult &result) const override;

private:
    HttpRequest requestTo(const QStringList &path) const;
    HttpRequest ordersRequest(const QStringList &below) const;

    QUrl m_address;
    QByteArray m_authHeader;
    QString m_tenant;
};

} // namespace portal
