#pragma once

#include <QCoreApplication>
#include <QLocale>

namespace portal {

/// The translation context for code outside a QObject.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(Portal)
};

/// A button's text as a question. Some languages need more than a mark at its end.
inline QString asQuestion(const QString &deed)
{
    return Tr::tr("%1?").arg(deed);
}

/// Leaves out the empty ones.
inline QString joinedParts(QStringList parts, const QString &separator)
{
    parts.removeAll(QString());
    return parts.join(separator);
}

/// Keeps text from outside short enough for a message.
inline QString clipped(const QString &text, qsizetype length)
{
    return text.size() <= length ? text : text.left(length - 1) + QChar(u'…');
}

} // namespace portal
