#pragma once

#include "core/domain/Result.h"
#include "core/domain/StoreProfile.h"

#include <QObject>

namespace portal {

class Desk;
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
    std::optional<QString> authHeader;
};

/// Adds, changes and removes stores. Nothing here calls one.
class ManageStores final
{
public:
    explicit ManageStores(Desk &desk);

    Result<QList<StoreProfile>> list();
    Result<StoreProfile> add(const NewStore &input);

    /// A new address puts unsettled work in review and empties the local copy, since it may lead
    /// to another store.
    Result<StoreProfile> edit(OpenStore &store, const StoreEdit &edit);

    void setKey(OpenStore &store, const QString &key, QObject *context, const Callback<void> &done);

    /// Archives the profile with its records, and forgets its orders and its key.
    void remove(OpenStore &store, QObject *context, const Callback<void> &done);

private:
    Desk &m_desk;
};

} // namespace portal
