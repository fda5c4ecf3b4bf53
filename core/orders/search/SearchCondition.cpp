#include "core/orders/search/SearchCondition.h"

#include "core/orders/search/Folding.h"
#include "core/orders/search/SearchText.h"

#include <QRegularExpression>

namespace portal {
namespace {

using Conditions = QList<SearchCondition>;

constexpr qsizetype shortestWholeNumber = 7; ///< in a phone number's digits
/// The index is searched once for each length of a number's end, so longer ends are left to SQL.
constexpr qsizetype longestEndInIndex = 12;

SearchCondition joined(const Conditions &parts, const QString &word)
{
    if (parts.size() <= 1) {
        return parts.value(0);
    }
    QStringList matches;
    QStringList clauses;
    QVariantList values;
    for (const SearchCondition &part : parts) {
        matches << part.match;
        clauses << part.sql;
        values << part.values;
    }
    return {'(' + matches.join(word) + ')', '(' + clauses.join(word) + ')', values};
}

SearchCondition anyOf(const Conditions &parts)
{
    return joined(parts, " OR ");
}

SearchCondition having(const Needle &needle, const TokenRarity &rarity)
{
    return {"(\"" + rarity.telling(needle.tokens).join("\" AND \"") + "\")",
            "instr(search_text, ?)",
            {needle.text}};
}

/// Either number may be the one with the country code.
SearchCondition phoneCondition(const QString &digits, const TokenRarity &rarity)
{
    // Thousands of orders may share the last seven digits, so the index is asked for more: the
    // stored number has this whole end in it, or is a shorter end itself.
    const QString end = digits.right(longestEndInIndex);
    Conditions candidates{having(needleAnywhere(end), rarity)};
    for (qsizetype length = shortestWholeNumber; length < end.size(); ++length) {
        candidates << having(needleAtWordStart(end.right(length)), rarity);
    }
    return {anyOf(candidates).match,
            "(instr(phone, ?) OR (length(phone) >= ? AND ? GLOB '*' || phone))",
            {digits, shortestWholeNumber, digits}};
}

/// "49,90" and "1.234,50" have a decimal point; "18,150" may have one, or be eighteen thousand.
QList<Needle> amountReadings(const QString &word)
{
    static const QRegularExpression amount(
        R"(\A\p{Sc}?([0-9][0-9.,]*?)(?:[.,]([0-9]{0,3}))?\p{Sc}?\z)");
    const QRegularExpressionMatch match = amount.match(word);
    const QString whole = match.captured(1).remove('.').remove(',');
    if (!match.hasMatch() || whole == word) {
        return {};
    }
    const QString fraction = match.captured(2);
    QList<Needle> readings{
        needleAtWordStart(fraction.isEmpty() ? whole : whole + amountPoint + fraction)};
    if (fraction.size() == 3) {
        const Needle grouped = needleAtWordStart(whole + fraction);
        for (const QChar end : {QChar(' '), amountPoint}) {
            readings.append({grouped.text + end, grouped.tokens});
        }
    }
    return readings;
}

/// The word without the quotes and punctuation that come along when it is copied from a mail or a
/// chat.
QString bare(const QString &word)
{
    static const QRegularExpression wrapping(R"(\A["<\[]+|[">\],;:.!?]+\z)");
    const QString inner = QString(word).remove(wrapping);
    return inner.isEmpty() ? word : inner;
}

SearchCondition wordCondition(const QString &word, const TokenRarity &rarity)
{
    QList<Needle> needles = amountReadings(bare(word)) << needleAnywhere(bare(word));
    if (bare(word) != word) {
        needles << needleAnywhere(word);
    }
    Conditions readings;
    for (const Needle &needle : std::as_const(needles)) {
        readings << having(needle, rarity);
    }
    if (const QString id = labelOfId(word); !id.isEmpty()) {
        readings << havingLabel(id);
    }
    return anyOf(readings);
}

/// For neighbouring words that have nothing but digits and a phone number's punctuation.
SearchCondition figuresCondition(const QStringList &words, const TokenRarity &rarity)
{
    constexpr qsizetype fewestPhoneDigits = 3;
    Conditions separate;
    for (const QString &word : words) {
        separate << wordCondition(word, rarity);
    }
    const QString digits = phoneDigitsOf(words.join(QString()));
    const bool isPlainShortNumber =
        words.size() == 1 && digits == words.first() && digits.size() <= shortestWholeNumber;
    const bool isAmount = words.size() == 1 && digits.size() < shortestWholeNumber
                          && !amountReadings(words.first()).isEmpty();
    if (digits.size() < fewestPhoneDigits || isPlainShortNumber || isAmount) {
        return allOf(separate);
    }
    Conditions readings{phoneCondition(digits, rarity), allOf(separate)};
    // A phone number beside an amount or a card's digits: "(202) 555-0142 49.90".
    const auto addPhoneBeside = [&](const QStringList &phone, const SearchCondition &other) {
        if (const QString part = phoneDigitsOf(phone.join(QString()));
            part.size() >= shortestWholeNumber) {
            readings << allOf({phoneCondition(part, rarity), other});
        }
    };
    addPhoneBeside(words.first(words.size() - 1), separate.last());
    addPhoneBeside(words.sliced(1), separate.first());

    static const QRegularExpression spacedAmount(R"(\A[0-9]{1,3}( [0-9]{3})+[.,][0-9]{1,3}\z)");
    if (spacedAmount.match(words.join(' ')).hasMatch()) {
        readings << wordCondition(words.join(QString()), rarity);
    }
    return anyOf(readings);
}

SearchCondition wordsCondition(const QString &foldedText, const TokenRarity &rarity)
{
    static const QRegularExpression figures(R"(\A[0-9+()./,-]+\z)");
    Conditions terms;
    QStringList run;
    for (const QString &word :
         foldedText.simplified().split(' ', Qt::SkipEmptyParts) + QStringList{QString()}) {
        if (figures.match(word).hasMatch()) {
            run << word;
            continue;
        }
        if (!run.isEmpty()) {
            terms << figuresCondition(std::exchange(run, {}), rarity);
        }
        if (!word.isEmpty()) {
            terms << wordCondition(word, rarity);
        }
    }
    return allOf(terms);
}

} // namespace

SearchCondition havingLabel(const QString &label)
{
    return {'"' + label + '"', "instr(labels, ?)", {' ' + label + ' '}};
}

SearchCondition allOf(QList<SearchCondition> parts)
{
    parts.removeIf([](const SearchCondition &part) { return part.match.isEmpty(); });
    return joined(parts, " AND ");
}

SearchCondition conditionFor(const QString &typed, const TokenRarity &rarity)
{
    const QString text = folded(typed);
    Conditions readings{wordsCondition(text, rarity)};
    // "Jürgen" may have ordered as "Juergen".
    if (spelledOut(typed) != text) {
        readings << wordsCondition(spelledOut(typed), rarity);
    }
    // Tracking numbers are printed in groups.
    if (const QString id = labelOfId(text); !id.isEmpty() && text.contains(' ')) {
        readings << havingLabel(id);
    }
    return anyOf(readings);
}

} // namespace portal
