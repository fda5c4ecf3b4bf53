#pragma once

#include "core/base/EnumNames.h"
#include "core/base/Time.h"
#include "core/domain/message/Message.h"
#include "core/domain/order/OrderStage.h"

#include <QUrl>

namespace portal {

enum class StoreId : qint64 {};

/// By the names that StoreKind::settings gives them.
using Settings = QMap<QString, QString>;

struct StoreProfile
{
    StoreId id{};
    QString uid; ///< names the store's keychain entry and order file
    QString name;
    QString kind;
    QUrl address;
    QString account; ///< which of the stores at that address, where there can be several
    bool readOnly = false;
    bool readsOrders = true;
    Settings settings; ///< apart from the account

    qint64 revision = 0; ///< rises with each change of address, settings or key
    bool archived = false;
    bool paused = false; ///< by a person
    Instant waitFrom;    ///< with `waitUntil`, the store's last Retry-After
    Instant waitUntil;
    QString confirmAbove; ///< as parseConfirmLimit() spells it
    StatusMeanings statusMeanings;
    QStringList reasons; ///< for paying back; empty for the usual ones
};

/// Whether this process may talk to a store, and if not, why.
enum class Gate { Open, FetchingKey, NoKey, KeyRefused, Redirected, Waiting, Paused, Removed };
template<>
inline constexpr auto enumNames<Gate> =
    std::array{"open",       "fetching_key", "no_key", "key_refused",
               "redirected", "rate_limited", "paused", "removed"};

/// A person's pause holds back only what is sent.
inline bool allowsReading(Gate gate)
{
    return gate == Gate::Open || gate == Gate::Paused;
}

enum class KeySource {
    Keychain,
    Launch, ///< given to the program, as MERCHANT_PORTAL_API_KEY is
    Memory, ///< typed in, and forgotten at the end of this run
};

struct LinkStatus
{
    Gate gate = Gate::FetchingKey;
    bool unreachable = false;
    Message problem; ///< the cause and the next step, unless the gate is open
    KeySource keySource = KeySource::Keychain;

    // Known only in an overview, which asks the outbox too.
    Message heldWork;          ///< why some operations wait for a secret, while the others go on
    bool holdsAllWork = false; ///< each waits for a secret, or for an operation that needs a person
};

} // namespace portal
