#include "core/orders/search/SearchLabels.h"

#include "core/base/Money.h"

#include <QRegularExpression>

namespace portal {
namespace {

QRegularExpression atWordStart(const QString &pattern)
{
    return QRegularExpression(R"((?<!\S)(?:)" + pattern + ')',
                              QRegularExpression::CaseInsensitiveOption);
}

bool namesACurrency(const QString &word)
{
    static const QRegularExpression signOrCommonCode(
        R"(\A(?:[A-Z]{0,3}\p{Sc}|[円元]|usd|eur|gbp|jpy|cad|aud|chf)\z)",
        QRegularExpression::CaseInsensitiveOption);
    // Any other code only in capitals, because "bob" and "ron" are more often names.
    return signOrCommonCode.match(word).hasMatch() || minorDigits(word);
}

QString withoutCurrencies(QString text)
{
    static const QRegularExpression prefixedSign = atWordStart(R"([A-Z]{1,3}(?=\p{Sc}[0-9]))");
    static const QRegularExpression suffix(R"((?<=[0-9])[円元])");
    const QStringList words = text.remove(prefixedSign).remove(suffix).simplified().split(' ');
    QStringList kept;
    for (qsizetype index = 0; index < words.size(); ++index) {
        const bool isBesideAFigure =
            (index > 0 && words[index - 1].back().isDigit())
            || (index + 1 < words.size() && words[index + 1].front().isDigit());
        if (!isBesideAFigure || !namesACurrency(words[index])) {
            kept << words[index];
        }
    }
    return kept.join(' ');
}

} // namespace

QString withoutLabels(const QString &typed)
{
    static const QRegularExpression numberLabel =
        atWordStart(R"((?:order\s*(?:(?:number|no\.?):?\s*)?(#)?|(#))\s*(?=[0-9]))");
    static const QRegularExpression otherLabel =
        atWordStart(R"((?:order\s+)?id:\s*(?=\S)|order\s+id\s+(?=\S)|(?:mailto|tel):\s*(?=\S))"
                    R"(|(?:(?:card\s+)?ending(?:\s+in)?\s+|(?:[*•]{2,}[\s-]?)+)(?=[0-9]{4}\b))");
    return withoutCurrencies(typed.simplified().replace(numberLabel, R"(\1\2)").remove(otherLabel));
}

} // namespace portal
