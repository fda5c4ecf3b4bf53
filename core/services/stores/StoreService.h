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
    QString tenant;
    bool readOnly = false;
};

/// What is absent stays as it is.
struct StoreEdit
{
    std::optional<QString> address;
    std::optional<bool> readsOrders;
    std::optional<QString> authHeader; ///< empty for the backend's own
    std::optional<QString> name;
    std::optional<QString> confirmAbove;
    std::optional<QString> tenant; ///< only for a store that was added without one
    QStringList statuses;          ///< each "WORD=STAGE"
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

    void setKey(OpenStore &store, const QString &key, QObject *context, const Callback<void> &done);
    void setToken(OpenStore &store, const QString &token, QObject *context,
                  const Callback<void> &done);

    /// Archives the profile with its records, and forgets its orders, its key and its token.
    void remove(OpenStore &store, QObject *context, const Callback<void> &done);

private:
    void keepSecret(StoreId store, const QString &entry, const Result<QString> &secret,
                    const QString &variable, QObject *context, const Callback<void> &done);

    Session &m_session;
};

} // namespace portal
