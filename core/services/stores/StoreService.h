#pragma once

#include "core/domain/store/StoreKind.h"
#include "core/views/Confirmation.h"

#include <QObject>

namespace portal {

class Session;
struct OpenStore;

struct NewStore
{
    QString name;
    QString address;
    QString kind; ///< empty for the default
    Settings settings;
    bool readOnly = false;
};

/// What is absent stays as it is.
struct StoreEdit
{
    std::optional<QString> address;
    std::optional<bool> readsOrders;
    std::optional<QString> name;
    std::optional<QString> confirmAbove;
    Settings settings;              ///< an empty value clears one; an account can only be filled in
    QStringList statuses;           ///< each "WORD=STAGE"
    std::optional<QString> reasons; ///< with ";" between them

    bool isEmpty() const
    {
        return !address && !readsOrders && !name && !confirmAbove && settings.isEmpty()
               && statuses.isEmpty() && !reasons;
    }
};

/// Checks the edit and gives the profile that it would make. It saves nothing.
Result<StoreProfile> edited(StoreProfile profile, const StoreEdit &edit);

/// What a person reads before a store is removed.
Confirmation confirmationForRemoving(const StoreProfile &store);

/// What a person reads before saying what an unknown status means.
Confirmation confirmationForStatus(const QString &status);
/// Each meaning's name and words.
QList<LabelledText> stageChoices();

/// Adds, changes and removes stores. Nothing here calls one.
class StoreService final
{
public:
    explicit StoreService(Session &session);

    /// The first is the default.
    static QList<StoreKind> kinds();

    Result<QList<StoreProfile>> list();

    /// Checks the input and gives the profile that add() would save.
    Result<StoreProfile> draft(const NewStore &input);
    Result<StoreProfile> add(const NewStore &input);

    /// A new address puts unsettled work in review and empties the local copy, since it may lead
    /// to another store.
    Result<StoreProfile> edit(OpenStore &store, const StoreEdit &edit);

    /// Puts it in the keychain, or fails.
    void setSecret(OpenStore &store, const Secret &secret, const QString &value, QObject *context,
                   const Callback<void> &done);

    /// Archives the profile with its records, and forgets its orders and its secrets.
    void remove(OpenStore &store, QObject *context, const Callback<void> &done);

    /// Tells every process. Where only the key says which account is meant, the orders are fetched
    /// afresh.
    Result<void> noteNewKey(OpenStore &store);

private:
    Session &m_session;
};

} // namespace portal
