#pragma once

#include <QCoreApplication>
#include <QLocale>

namespace portal {

/// The translation context for code outside a QObject.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(Portal)
};

/// "1 order" or "12,480 orders"; `many` takes the count as %1.
inline QString counted(qint64 count, const QString &one, const QString &many)
{
    return count == 1 ? one : many.arg(QLocale().toString(count));
}

inline QString countedOrders(qint64 count)
{
    return counted(count, Tr::tr("1 order"), Tr::tr("%1 orders"));
}

/// Keeps text from outside short enough for a message.
inline QString clipped(const QString &text, qsizetype length)
{
    return text.size() <= length ? text : text.left(length - 1) + QChar(u'…');
}

} // namespace portal
