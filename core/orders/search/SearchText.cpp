#include "core/orders/search/SearchText.h"

#include "core/domain/order/Payments.h"
#include "core/orders/search/Folding.h"

#include <QVarLengthArray>

namespace portal {
namespace {

constexpr qsizetype gramLength = 3;
constexpr char32_t wordStart = U'^';

using Letters = QVarLengthArray<char32_t, 64>;

bool isWrittenWithoutSpaces(char32_t character)
{
    const QChar::Script script = character < 0x80 ? QChar::Script_Latin : QChar::script(character);
    return script == QChar::Script_Han || script == QChar::Script_Hiragana
           || script == QChar::Script_Hangul || script == QChar::Script_Thai;
}

/// Punctuation takes its full-width form, so no token can hold FTS5 syntax or pass for the start of
/// a word.
Letters lettersOf(QStringView word, bool markStart)
{
    constexpr char32_t toFullWidth = U'\uff01' - U'!';
    Letters letters;
    if (markStart) {
        letters.append(wordStart);
    }
    for (const char32_t character : word.toUcs4()) {
        const bool isPlain = character >= 0x80 || QChar::isLetterOrNumber(character);
        letters.append(isPlain ? character : character + toFullWidth);
    }
    return letters;
}

void appendToken(QString &tokens, const char32_t *letters, qsizetype count)
{
    for (const char32_t letter : std::u32string_view(letters, size_t(count))) {
        if (QChar::requiresSurrogates(letter)) {
            tokens += QChar::fromUcs4(letter);
        } else {
            tokens += QChar(letter);
        }
    }
    tokens += u' ';
}

/// A run that the word has had before is numbered. Otherwise "0000000" would ask the index for no
/// more than "000" does.
void appendGrams(QString &tokens, const Letters &letters)
{
    constexpr qsizetype lookBack = 16;
    const std::u32string_view word(letters.data(), size_t(letters.size()));
    for (qsizetype start = 0; start + gramLength <= letters.size(); ++start) {
        appendToken(tokens, letters.data() + start, gramLength);
        const std::u32string_view gram = word.substr(size_t(start), gramLength);
        int repeats = 0;
        for (qsizetype earlier = std::max<qsizetype>(0, start - lookBack); earlier < start;
             ++earlier) {
            if (letters[earlier] == gram.front()
                && word.substr(size_t(earlier), gramLength) == gram) {
                ++repeats;
            }
        }
        if (repeats > 0) {
            appendToken(tokens, letters.data() + start, gramLength);
            tokens.insert(tokens.size() - 1, QChar('a' + repeats));
        }
    }
}

void appendLoneCharacters(QString &tokens, const Letters &letters)
{
    for (const char32_t &letter : letters) {
        if (isWrittenWithoutSpaces(letter)) {
            appendToken(tokens, &letter, 1);
        }
    }
}

Needle needleOf(const QString &text, const QString &tokens)
{
    Needle needle{text, tokens.split(' ', Qt::SkipEmptyParts)};
    needle.tokens.removeDuplicates();
    return needle;
}

QString numberWords(const QString &number)
{
    return number.isEmpty() ? QString() : number + " #" + number;
}

QString amountWord(const std::optional<Money> &money)
{
    return money ? toDecimalText(*money).replace('.', amountPoint) : QString();
}

QString nameWords(const QString &name)
{
    QString words = name;
    if (name.contains('-')) {
        words += ' ' + QString(name).replace('-', ' ');
    }
    // 山田 花子 is typed as 山田花子.
    if (std::ranges::any_of(name.toUcs4(), isWrittenWithoutSpaces)) {
        words += ' ' + QString(name).remove(' ');
    }
    if (std::ranges::any_of(name, [](QChar each) { return each.unicode() >= 0x80; })) {
        words += ' ' + spelledOut(words);
    }
    return words;
}

} // namespace

QString searchTextOf(const Order &order)
{
    QStringList parts{numberWords(order.number),          numberWords(order.otherNumber),
                      nameWords(order.customerName),      order.customerEmail,
                      phoneDigitsOf(order.customerPhone), order.cardLast4};
    for (const Address *address : {&order.shippingAddress, &order.billingAddress}) {
        if (address->name != order.customerName) {
            parts << nameWords(address->name);
        }
        parts << nameWords(address->company) << address->postcode
              << QString(address->postcode).remove(' ');
    }
    for (const OrderItem &item : order.items) {
        parts << nameWords(item.name) << item.sku;
    }
    const bool isSplit =
        order.cardCharged && order.cardCharged->minor > 0 && order.cardCharged != order.total;
    QStringList words = folded(parts.join(' ')).simplified().split(' ');
    words << amountWord(order.total) << (isSplit ? amountWord(order.cardCharged) : QString());
    words.removeAll(QString());
    words.removeDuplicates();
    return ' ' + words.join(' ') + ' ';
}

QString labelsOf(const Order &order)
{
    QStringList labels{labelOfId(order.chargeId)};
    for (const OrderGroup group : allValues<OrderGroup>()) {
        labels << (isIn(group, order) ? labelOf(group) : QString());
    }
    for (const OrderItem &item : order.items) {
        labels << (item.sku.isEmpty() ? QString() : labelOfSku(item.sku));
    }
    if (order.items.isEmpty()) {
        labels << labelOfSku({});
    }
    for (const Shipment &shipment : order.shipments.value_or(QList<Shipment>())) {
        labels << labelOfId(shipment.trackingNumber);
    }
    for (const OrderDispute &dispute : order.disputes.value_or(QList<OrderDispute>())) {
        labels << labelOfId(dispute.id);
    }
    for (const OrderPayment &payment : order.payments.value_or(QList<OrderPayment>())) {
        labels << labelOfId(payment.id) << labelOfId(payment.reference);
    }
    for (const OrderRefund &refund : refundsOf(order)) {
        labels << labelOfId(refund.id);
    }
    labels.removeAll(QString());
    labels.removeDuplicates();
    return ' ' + labels.join(' ') + ' ';
}

QString labelOf(OrderGroup group)
{
    return "^^" + nameOf(group);
}

QString labelOfSku(const QString &sku)
{
    // In hex, since MUG-1 and MUG.1 are two products.
    return "^^sku" + QString::fromLatin1(sku.trimmed().toCaseFolded().toUtf8().toHex());
}

QString labelOfId(const QString &id)
{
    constexpr qsizetype shortest = 4;
    QString plain = id.toLower();
    plain.removeIf([](QChar each) { return !each.isLetterOrNumber(); });
    return plain.size() < shortest ? QString() : "^^id" + plain;
}

QString phoneDigitsOf(QString phone)
{
    QString digits;
    for (const QChar character : phone.remove(QLatin1String("(0)"))) {
        if (character.isDigit() && (character.digitValue() != 0 || !digits.isEmpty())) {
            digits += QChar('0' + character.digitValue());
        }
    }
    return digits;
}

QString indexTokensOf(const QString &searchText, const QString &labels)
{
    QString tokens = labels;
    tokens.reserve(searchText.size() * (gramLength + 2));
    for (const QStringView word : searchText.tokenize(u' ', Qt::SkipEmptyParts)) {
        const Letters letters = lettersOf(word, true);
        appendToken(tokens, letters.data(), 2);
        appendGrams(tokens, letters);
        appendLoneCharacters(tokens, letters);
    }
    return tokens;
}

Needle needleAtWordStart(const QString &word)
{
    const Letters letters = lettersOf(word, true);
    QString tokens;
    if (letters.size() < gramLength) {
        appendToken(tokens, letters.data(), letters.size());
    }
    appendGrams(tokens, letters);
    return needleOf(' ' + word, tokens);
}

Needle needleAnywhere(const QString &word)
{
    const Letters letters = lettersOf(word, false);
    QString tokens;
    appendGrams(tokens, letters);
    if (tokens.isEmpty()) {
        appendLoneCharacters(tokens, letters);
    }
    return tokens.isEmpty() ? needleAtWordStart(word) : needleOf(word, tokens);
}

} // namespace portal
