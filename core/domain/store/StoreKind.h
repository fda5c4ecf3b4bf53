#pragma once

#include <QString>

namespace portal {

/// What connecting one kind of store takes.
struct StoreKind
{
    QString name; ///< as it is stored and typed
    QString title;
    QString needs;               ///< a sentence, for someone about to connect one
    bool hasStorefront = false;  ///< and so a tenant and a token
    bool hasWorkarounds = false; ///< another header for the key, and doing without order reads
    bool namesCards = false;     ///< its orders have the last digits of the card
};

} // namespace portal
