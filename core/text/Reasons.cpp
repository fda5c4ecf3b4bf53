#include "core/text/Reasons.h"

#include <QCoreApplication>

namespace portal {

namespace {

constexpr std::array storedReasons{QT_TRANSLATE_NOOP("Reason", "Customer's request"),
                                   QT_TRANSLATE_NOOP("Reason", "Damaged or faulty"),
                                   QT_TRANSLATE_NOOP("Reason", "Not delivered"),
                                   QT_TRANSLATE_NOOP("Reason", "Wrong item"),
                                   QT_TRANSLATE_NOOP("Reason", "Ordered twice"),
                                   QT_TRANSLATE_NOOP("Reason", "Suspected fraud"),
                                   QT_TRANSLATE_NOOP("Reason", "Recall"),
                                   QT_TRANSLATE_NOOP("Reason", "Other")};

} // namespace

QList<LabelledText> reasonsForPayingBack()
{
    QList<LabelledText> reasons;
    for (const char *stored : storedReasons) {
        reasons.append({stored, reasonText(stored)});
    }
    return reasons;
}

QString reasonText(const QString &stored)
{
    return QCoreApplication::translate("Reason", qUtf8Printable(stored));
}

} // namespace portal
