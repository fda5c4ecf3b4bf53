#include "core/domain/order/OrderStage.h"

namespace portal {

QString plainStatus(const QString &status)
{
    QString plain = status.toLower();
    return plain.removeIf([](QChar character) {
        return !character.isLetterOrNumber() && !character.isSurrogate()
               && character.category() != QChar::Symbol_Other;
    });
}

} // namespace portal
