#include "core/sheets/Encoding.h"

#include "core/base/Text.h"

#include <unicode/unistr.h>

namespace portal {

Result<QByteArray> toUtf8(const QByteArray &bytes, const QString &encoding)
{
    const icu::UnicodeString text(bytes.constData(), int32_t(bytes.size()),
                                  qUtf8Printable(encoding));
    if (text.isBogus()) {
        return failure(ErrorCode::InvalidInput,
                       Tr::tr("\"%1\" is not the name of an encoding, such as windows-1252.")
                           .arg(clipped(encoding, 40)));
    }
    return QStringView(text.getBuffer(), text.length()).toUtf8();
}

QList<EncodingChoice> commonEncodings()
{
    return {{{}, Tr::tr("Unicode (UTF-8)")},
            {"windows-1252", Tr::tr("Western (windows-1252)")},
            {"macintosh", Tr::tr("Western, Mac (macintosh)")},
            {"windows-1250", Tr::tr("Central European (windows-1250)")},
            {"windows-1257", Tr::tr("Baltic (windows-1257)")},
            {"windows-1251", Tr::tr("Cyrillic (windows-1251)")},
            {"windows-1253", Tr::tr("Greek (windows-1253)")},
            {"windows-1254", Tr::tr("Turkish (windows-1254)")},
            {"windows-1255", Tr::tr("Hebrew (windows-1255)")},
            {"windows-1256", Tr::tr("Arabic (windows-1256)")},
            {"Shift_JIS", Tr::tr("Japanese (Shift_JIS)")},
            {"GB18030", Tr::tr("Simplified Chinese (GB18030)")},
            {"Big5", Tr::tr("Traditional Chinese (Big5)")},
            {"windows-949", Tr::tr("Korean (windows-949)")}};
}

QString encodingAdvice()
{
    return Tr::tr(
        "The file is not UTF-8, or not in the encoding that was named. Choose its encoding "
        "(--encoding; Excel in Western Europe uses windows-1252), or save it as \"CSV UTF-8\".");
}

} // namespace portal
