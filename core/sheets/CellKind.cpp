#include "core/sheets/CellKind.h"

#include "core/sheets/CellValues.h"

#include <QRegularExpression>
#include <QSet>

namespace portal {
namespace {

CellKind kindOfWords(const QString &cell)
{
    static const QSet<QString> yes{
        "yes",       "y",   "x",    "true", "ok",        "approved",    "ja",       "oui",
        "si",        "sí",  "sì",   "sim",  "genehmigt", "freigegeben", "approuvé", "aprobado",
        "verdadero", "tak", "wahr", "vrai", "✓",         "✔",           "✅"};
    static const QRegularExpression no(QRegularExpression::anchoredPattern(
        "no?|false|rejected|denied|declined|skip|(?:on )?hold|not approved|(?:no|do not|don't) "
        "refund|"
        "nein|falsch|abgelehnt|ablehnen|zurückgestellt|nicht "
        "(?:(?:zurück|rück)?erstatten|zahlen|genehmigt|freigegeben)|keine (?:rück)?erstattung|"
        "non|faux|(?:refus|rejet)[eé]e?|ne pas (?:rembourser|payer)|pas de remboursement|non "
        "(?:approuv|valid)[eé]e?|"
        "falso|(?:rechaz|deneg)ad[oa]|no (?:reembolsar|pagar|aprobad[oa])|sin reembolso|"
        "não|nie|nee|nej|nei|нет|✗|✘|❌"));
    const QString word = cell.toLower().remove('.').remove('!');
    if (yes.contains(word)) {
        return CellKind::Yes;
    }
    return word.contains(no) ? CellKind::No : CellKind::Other;
}

CellKind kindOfFigures(const QString &cell)
{
    static const QRegularExpression date(
        R"(\A(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?([-/.])\d\d?\1\d\d(?:\d\d)?|\d\d?-\p{L}{3}-\d\d(?:\d\d)?|)"
        R"((?:\d\d?(?:\.|st|nd|rd|th)? \p{L}{3,9}\.?|\p{L}{3,9}\.? \d\d?(?:st|nd|rd|th)?),? 20\d\d))"
        R"((?:,?[T ]\d\d?:\d\d[\d\s:.+A-Za-z-]*)?\z)");
    static const QRegularExpression contact(R"(\A(?:#\S+|\+\d[\d ()-]{8,}\d)\z)");
    static const QRegularExpression money(R"(\p{Sc}|[.,](?!0\z)\d\d?(?!\d))");
    if (cell.contains(date)) {
        return CellKind::Date;
    }
    if (cell.contains(contact) || looksLikeUuid(cell)) {
        return CellKind::Contact;
    }
    const std::optional<QString> magnitude = withoutMinus(cell);
    // No currency has more decimal places than this.
    if (amountsIn(magnitude.value_or(cell).remove('%').remove('+'), "KWD", {}).isEmpty()) {
        return CellKind::Other;
    }
    if (cell.contains('%')) {
        return CellKind::Percent;
    }
    return magnitude || cell.contains(money) || !currencyIn(cell).isEmpty() ? CellKind::Money
                                                                            : CellKind::Count;
}

} // namespace

CellKind kindOf(const QString &cell)
{
    const QString text = cell.left(300);
    if (std::ranges::all_of(text, [](QChar each) { return each.isDigit(); })) {
        return CellKind::Count;
    }
    if (!text.contains(' ') && (text.indexOf('@') > 0 || text.contains("://"))) {
        return CellKind::Contact;
    }
    return hasDigit(text) ? kindOfFigures(text) : kindOfWords(text);
}

std::optional<QString> withoutMinus(const QString &cell)
{
    static const QRegularExpression negative(
        R"(\A'?(?|(\p{Sc}|[A-Z]{3} |) ?[-−–] ?(\D{0,4}\d[^-]*)|()(\d[\d.,]*) ?-|(\p{Sc}?)\((\D{0,4}\d[^()]*)\))\z)");
    const QRegularExpressionMatch match = negative.match(cell);
    return match.hasMatch() ? std::optional(match.captured(1) + match.captured(2)) : std::nullopt;
}

} // namespace portal
