#pragma once

#include "core/domain/operation/Operation.h"
#include "core/domain/operation/Schedule.h"
#include "core/domain/store/StoreProfile.h"

#include <QRegularExpression>

namespace portal {

/// Something that one kind of store needs beside its address. The connect form gets a field for it,
/// and the command line an option and a JSON field.
struct Setting
{
    QString name; ///< as it is stored; its option has "-" for "_"
    Message label;
    Message example; ///< shown in the empty field
    Message help;
    Result<QString> (*parse)(const QString &typed) = nullptr;
    /// It says which of the stores at one address is meant, and so is kept as
    /// StoreProfile::account.
    bool namesAccount = false;
    bool isRequired = false;

    QString option() const { return QString(name).replace('_', '-'); }
};

/// A credential. It gets an entry in the keychain, a field in the connect form, a command that
/// saves it, and an environment variable that stands in for the keychain.
struct Secret
{
    QString name;    ///< as in "api-key"
    QString command; ///< after "store", as in "set-key"
    Message label;
    Message help;
    // The API key has none of the rest, since nothing works without it.
    QString needsSetting;
    Message whenMissing; ///< says which actions need it
    Message whenRefused;

    QString variable() const { return "MERCHANT_PORTAL_" + name.toUpper().replace('-', '_'); }
};

/// Their values, by name.
using Secrets = QMap<QString, QString>;

inline constexpr QLatin1String apiKeyName("api-key");

/// The API key, from the parts that StoreKind::keyParts names. The first can also be the whole key.
QString joinedKey(const QStringList &parts);

struct ActionSupport
{
    ActionRules rules;
    QString secret; ///< one that it needs beside the API key, if any
};

/// Which typed text is taken for an order's id when the local copy lacks that order. Digits alone
/// never are, since they could be another order's number.
struct OrderIdRule
{
    QRegularExpression pattern{R"(\A[A-Za-z0-9_-]{1,128}\z)"};
    Message description = MessageId::UsualOrderIdRule;
    bool isDigits = false; ///< so a number that the local copy lacks can be another order's id
};

/// What a backend states about its kind of store. All code outside its folder goes by this, and
/// never by the kind's name.
struct StoreKind
{
    QString name; ///< as it is stored and typed
    QString title;
    Message needs; ///< for someone about to connect one
    QList<Setting> settings;
    QList<Secret> otherSecrets;          ///< beside the API key
    QMap<Action, ActionSupport> actions; ///< any other is not offered
    OrderIdRule orderIds;
    QString usualAddress; ///< for a hosted service, whose stores all have the same one
    QString sampleAddress = "https://api.shop.example";
    QString orderPage; ///< below the address, with any query: the admin's page of the order with
                       ///< the id %1
    Duration syncInterval = std::chrono::seconds(30); ///< at least
    Duration lookInterval =
        schedule::longestBackOff; ///< between looks at a payout that stays pending
    /// For a store that drops a failed refund with no sign in its list of changes: for how long
    /// paid ones are looked for again. Its pages must take PageQuery::orders.
    std::optional<Duration> watchesPaidFor;
    /// The names of the API key's two halves, where the store hands it out so. See joinedKey().
    QList<Message> keyParts;
    /// What a person should know about an API key, if anything.
    Message (*remarkOnKey)(const QString &key) = nullptr;

    bool refundsAmounts = false;    ///< any amount; its orders must then come with their payments
    bool worksWithoutReads = false; ///< so a person may turn order reads off
    bool datesEveryChange = true;   ///< asking for recently updated orders finds every new refund
    bool hasTwoNumbers = false;     ///< an order can have Order::otherNumber
    bool namesCards = false;        ///< its orders have the card's last digits
    bool restocks = false;          ///< a refund can put its items back in stock
    /// Its own cancellation pays nothing, so write() answers ReplyKind::HalfCancelled first.
    bool refundsBeforeCancelling = false;
    bool keyNamesAccount = false;   ///< so another key may mean other orders
    bool listsChangesApart = false; ///< on a route that needs a right of its own

    /// The API key, and then the others.
    QList<Secret> secrets() const;
    std::optional<Secret> secret(const QString &secretName) const;
    std::optional<Setting> setting(const QString &settingName) const;
    /// The value of each setting that the profile has filled in, its account among them.
    Settings settingsOf(const StoreProfile &profile) const;
};

} // namespace portal
