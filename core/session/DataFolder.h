#pragma once

#include <QDir>

namespace portal {

/// The names of the files that more than one part works with.
struct DataFolder
{
    QString path;

    QString file(const QString &name) const { return QDir(path).absoluteFilePath(name); }
    QString outbox() const { return file("outbox.sqlite"); }

    QString ordersOf(const QString &storeUid) const
    {
        return file("orders-" + storeUid + ".sqlite");
    }

    /// The outbox that a restore is about to put in place.
    QString nextOutbox() const { return file("outbox.sqlite.restoring"); }

    /// Every program holds a shared lock on it, and a restore the exclusive one. The outbox's own
    /// locks would not do: a damaged file may give none, and a new one takes its name.
    QString lock() const { return file("in-use.lock"); }
};

} // namespace portal
