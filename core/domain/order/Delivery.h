#pragma once

#include "core/base/Time.h"

#include <QStringList>

namespace portal {

struct Address
{
    QString name;
    QString company;
    QString street;
    QString postcode;
    QString city;
    QString region;
    QString country; ///< a code or a name, as the store has it
    QString phone;

    /// Each with its name in JSON. The local copy stores them in this order.
    static constexpr auto fields()
    {
        return std::array{
            std::pair("name", &Address::name),       std::pair("company", &Address::company),
            std::pair("street", &Address::street),   std::pair("postcode", &Address::postcode),
            std::pair("city", &Address::city),       std::pair("region", &Address::region),
            std::pair("country", &Address::country), std::pair("phone", &Address::phone)};
    }

    bool isEmpty() const { return *this == Address(); }
    bool operator==(const Address &) const = default;
};

/// One parcel. Without a date, it is packed and has not left.
struct Shipment
{
    QString carrier;
    QString trackingNumber;
    QString trackingUrl;
    std::optional<Instant> shippedAt;
    std::optional<Instant> deliveredAt;
};

} // namespace portal
