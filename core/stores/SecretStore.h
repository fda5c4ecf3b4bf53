#pragma once

#include "core/base/Result.h"

#include <QObject>

namespace portal {

/// Each call answers later, unless `context` is gone by then.
class SecretStore
{
public:
    virtual ~SecretStore() = default;

    /// Empty where there is no such entry.
    virtual void read(const QString &name, QObject *context, Callback<QString> done) = 0;
    virtual void write(const QString &name, const QString &secret, QObject *context,
                       Callback<void> done) = 0;
    virtual void remove(const QString &name, QObject *context, Callback<void> done) = 0;
};

inline QString keychainEntry(const QString &storeUid, const QString &secretName)
{
    return storeUid + '/' + secretName;
}

} // namespace portal
