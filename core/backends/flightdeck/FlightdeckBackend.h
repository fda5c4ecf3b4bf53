#pragma once

#include "core/backends/Backend.h"

namespace portal {

/// docs/reference/flightdeck.md marks which parts of this contract are documented and which are
/// assumed.
class FlightdeckBackend final : public Backend
{
public:
    static StoreKind storeKind();
    explicit FlightdeckBackend(const StoreProfile &profile);

    void authorize(HttpRequest &request, const QString &secretName,
                   const QString &secret) const override;
    ApiCall<Reply> write(const Intent &intent, const std::optional<Order> &checked) const override;
    ReadCall<Order> readOrder(const OrderId &id) const override;
    QList<FurtherRead> furtherReads(const Order &order) const override;
    ReadCall<OrderPage> readPage(const PageQuery &query) const override;
    std::optional<QUrl> likelierAddress() const override;
    std::optional<SettingsHint> hintAboutKey() const override;

private:
    HttpRequest requestTo(const QStringList &path) const;

    QUrl m_address;
    QByteArray m_keyHeader;
    QString m_tenant;
};

} // namespace portal
