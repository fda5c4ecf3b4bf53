#pragma once

#include "core/base/Result.h"

#include <QStringList>

namespace portal {

/// `encoding` is any name that ICU knows, such as "windows-1252" or "Shift_JIS".
Result<QByteArray> toUtf8(const QByteArray &bytes, const QString &encoding);

struct EncodingChoice
{
    QString name; ///< empty for the default
    QString label;
};

/// Those in which spreadsheets save text, for a person to choose from.
QList<EncodingChoice> commonEncodings();

/// Whether it has a character that the file's encoding could not account for.
inline bool isUndecoded(const QString &text)
{
    return text.contains(QChar::ReplacementCharacter);
}

/// The cause and the remedy, to follow a sentence that says where the characters are.
QString encodingAdvice();

} // namespace portal
