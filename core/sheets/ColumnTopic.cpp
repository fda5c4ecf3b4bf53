#include "core/sheets/ColumnTopic.h"

#include "core/sheets/Layout.h"

#include <QRegularExpression>

namespace portal {
namespace {

QRegularExpression anyOf(const QString &alternatives)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(alternatives));
}

using TopicPatterns = QList<std::pair<ColumnTopic, QRegularExpression>>;

ColumnTopic firstMatchIn(const TopicPatterns &topics, const QString &text)
{
    const auto found = std::ranges::find_if(
        topics, [&](const auto &topic) { return topic.second.match(text).hasMatch(); });
    return found == topics.end() ? ColumnTopic::Unknown : found->first;
}

/// These headings must match exactly: "Goodwill total" is not the order's total.
ColumnTopic topicOfWholeName(const QString &plainName)
{
    using enum ColumnTopic;
    static const TopicPatterns topics{
        {Total, anyOf("(?:(?:order|grand)?total(?:paid|price)?|ordertotalamount|ordervalue|"
                      "(?:card)?charged|paid|gesamt(?:betrag|summe)?|bestellwert|totale|totalttc|"
                      "totalde(?:la)?commande|totaldel?pedido)"
                      "(?:cents|minor|usd|eur|gbp)?")},
        {PartOfTotal, anyOf("(?:sub|tax|shipping|discount|item)total(?:price)?|tax(?:es)?|vat|"
                            "shipping|discount|refunded(?:amount|total)?|amountrefunded")},
        {Approval, anyOf("(?:to)?refund|(?:refund)?(?:approved|approval|ok)|approve")},
        {Status, anyOf("(?:order|payment|financial|fulfill?ment|shipping|bestell|zahlungs)?status|("
                       "?:statut|etat)(?:de(?:la)?commande)?|estado(?:del?pedido)?")},
        {Name, anyOf("(?:payment|shipping)method(?:title)?")},
        {Address, anyOf("(?:ship|bill)to|pays")}};
    return firstMatchIn(topics, plainName);
}

ColumnTopic topicOfWord(const QString &word)
{
    using enum ColumnTopic;
    // German and Dutch join their words, so some are known by their end.
    static const TopicPatterns topics{
        {Item, anyOf(".*sku|skus|ugs|(?:line)?item.*|products?|product(?:name|id|title)|variant.*|"
                     "arti[ck].*|produ[ik]t.*|produ[ck]?to|prodotto|ean|upc|gtin|asin|isbn|barcode|"
                     "line|position")},
        {Quantity,
         anyOf("qty|quantity|units|menge|anzahl|quantit[ae]|qte|cantidad|quantidade|aantal")},
        {Comment, anyOf("notes?|comments?|remarks?|memo|reasons?|why|subject|description|details?|"
                        "message|feedback|complaint|explanation|info|summary|issue|problem|tags?|.*"
                        "grund|bemerkung(?:en)?|notiz(?:en)?|"
                        "kommentare?|betreff|commentaires?|remarques?|moti(?:f|vo)|raison|notas?|"
                        "comentarios?|commento|observa[cz]\\w+|opmerking|reden|uwagi|powod")},
        {Address, anyOf(".*address?e?|street|city|town|province|region|county|country|zip(?:code)?|"
                        "post(?:al)?code|postal|plz|ort|stadt|land|ville|ciudad|pais")},
        {Name,
         anyOf(".*name|nom|prenom|nombre|nome|naam|customer|cliente?|kunde|klant|klient|buyer|"
               "recipient|contact|.*bearbeiter(?:in)?|"
               "purchaser|shopper|rep|staff|manager|reporter|author|requester|assignee|agent|clerk|"
               "owner|by|company|team|"
               "department|language|氏名|名前|姓名|имя|"
               "store|shop|channel|carrier|warehouse|priority|e?mail|apellidos?|link|url")},
        {Reference,
         anyOf("ids?|no|nr|num|.*number|.*nummer|kundennr|numero|ref|reference|referenz|"
               "(?:ticket|invoice|case|customer|rma)(?:s|id|no|nr|ref)?|rechnung|facture|"
               "factura|lot|batch|tracking|.*phone|tel|telefono?|mobile|date|.*datum|fecha|data|"
               "day|time|year|created|updated")}};
    return firstMatchIn(topics, word);
}

} // namespace

ColumnTopic topicOf(const QString &heading)
{
    static const QRegularExpression aside(R"(\([^()]*\)|\[[^\[\]]*\]|[\s_]*\d+\s*\z)");
    static const QRegularExpression preposition = anyOf("of|for|to|per|de|du|des|do|da|del|di|der");
    if (const ColumnTopic whole = topicOfWholeName(Layout::plainName(heading));
        whole != ColumnTopic::Unknown) {
        return whole;
    }
    const QStringList words =
        wordsOf(heading.left(200).remove(aside).replace('#', " no").replace(u'°', 'o'));
    // The noun is the last word, or the one before a preposition: "Refund date", "Date of refund".
    const qsizetype link = words.indexOf(preposition);
    const ColumnTopic topic = topicOfWord(words.value(link < 0 ? words.size() - 1 : link - 1));
    // As in "Product name", "Item no" and "Code de l'article".
    const bool isOfAnItem = std::ranges::any_of(
        words, [](const QString &word) { return topicOfWord(word) == ColumnTopic::Item; });
    return isOfAnItem && topic != ColumnTopic::Quantity ? ColumnTopic::Item : topic;
}

QStringList wordsOf(const QString &text)
{
    static const QRegularExpression accent(R"(\p{Mn})");
    static const QRegularExpression gap(R"([^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu}))");
    return text.normalized(QString::NormalizationForm_KD)
        .remove(accent)
        .replace(gap, " ")
        .toLower()
        .split(' ', Qt::SkipEmptyParts);
}

bool speaksOfPayingBack(const QString &text)
{
    static const QRegularExpression stem(
        "refund|reimburs|rembours|reembols|rimbors|erstatt|gutschrift|terugbeta|[aå]terbet|zwrot|"
        "estorn|devol|return|retour|credit.?(?:note|memo)|revers|void|disput|charge.?back|litig|"
        "paid.?back|repay|credited|adjusted|claim|"
        R"(r(?:ü|ue?)ck(?:ge)?(?:zahl|buch|lastschrift|[uü]berweis|gabe|send)|widerruf|anfecht|angefochten|)"
        R"(\bavoirs?\b|\bremb\b|r[eé]trofactur|contest|\babon(?:os?|ad[oa]s?)\b|contracargo|reintegr|)"
        "cancel|ann?ul|storn|возврат|отмен|返金|退款|取消|환불",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return text.contains(stem);
}

bool speaksOfDeciding(const QString &text)
{
    static const QRegularExpression stem(
        R"(ap+ro[uvb]|genehmig|freig|reject|abgelehnt|refus|rechaz|declin|denied|eligib|exclu|)"
        R"(ablehn|ausgeschlossen|rejet|valid[eé]|accept[eé]|deneg|acept|autori[sz]|)"
        R"(\b(?:skip|hold|not|nicht|pending|pay|ok)\b)",
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(stem);
}

} // namespace portal
