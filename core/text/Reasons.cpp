#include "core/text/Reasons.h"

#include "core/base/Text.h"
#include "core/text/Language.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace portal {

namespace {

constexpr std::array storedReasons{QT_TRANSLATE_NOOP("Reason", "Customer's request"),
                                   QT_TRANSLATE_NOOP("Reason", "Damaged or faulty"),
                                   QT_TRANSLATE_NOOP("Reason", "Not delivered"),
                                   QT_TRANSLATE_NOOP("Reason", "Wrong item"),
                                   QT_TRANSLATE_NOOP("Reason", "Ordered twice"),
                                   QT_TRANSLATE_NOOP("Reason", "Goodwill"),
                                   QT_TRANSLATE_NOOP("Reason", "Suspected fraud"),
                                   QT_TRANSLATE_NOOP("Reason", "Recall"),
                                   QT_TRANSLATE_NOOP("Reason", "Other")};

} // namespace

QList<LabelledText> reasonsForPayingBack(const QStringList &own)
{
    QList<LabelledText> reasons;
    for (const QString &stored :
         own.isEmpty() ? QStringList(storedReasons.begin(), storedReasons.end()) : own) {
        reasons.append({stored, reasonText(stored)});
    }
    return reasons;
}

Result<QStringList> parseReasons(const QString &typed)
{
    constexpr qsizetype mostReasons = 50;
    constexpr qsizetype longestReason = 80;
    static const QRegularExpression separator("[;\n]");
    QStringList reasons;
    for (const QString &part : typed.split(separator)) {
        const QString reason = part.simplified();
        if (!reason.isEmpty() && !reasons.contains(reason, Qt::CaseInsensitive)) {
            reasons << reason;
        }
        if (reason.size() > longestReason || reasons.size() > mostReasons) {
            return failure(ErrorCode::InvalidInput,
                           Tr::tr("A store can have up to %1 reasons of up to %2 characters each. "
                                  "Put a ; between them.")
                               .arg(mostReasons)
                               .arg(longestReason));
        }
    }
    return reasons;
}

QString commonReasonFor(const QString &typed)
{
    static const QHash<QString, QString> usual = [] {
        QHash<QString, QString> byText;
        for (const Language language : allValues<Language>()) {
            const InLanguage each(language);
            for (const auto &[stored, text] : reasonsForPayingBack({})) {
                byText[text.toCaseFolded()] = stored;
            }
        }
        return byText;
    }();
    return usual.value(typed.toCaseFolded(), typed);
}

QString reasonText(const QString &stored)
{
    return QCoreApplication::translate("Reason", qUtf8Printable(stored));
}

} // namespace portal
