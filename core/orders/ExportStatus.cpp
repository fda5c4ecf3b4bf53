#include "core/orders/ExportStatus.h"

#include "core/sheets/CellKind.h"
#include "core/sheets/CellValues.h"
#include "core/sheets/Layout.h"
#include "core/text/StatusWords.h"

#include <QRegularExpression>

namespace portal {
OrderStage stageOfExported(const QString &status)
{
    static const QRegularExpression closed(
        R"(\A(?:wc|order|payment|fully)?(?:(refunded)(?:infull)?|cancell?ed|voided)\z)");
    static const QRegularExpression open(
        R"(\A(?:wc)?(?:processing|completed|succeeded|notrefunded|norefund|none)\z)");
    const QString word = Layout::plainName(status);
    // A ledger's row of the type "Refund" does not say whether that was all of the order.
    if (word == "refund"
        || (status.contains(u"part", Qt::CaseInsensitive)
            && status.contains(u"refund", Qt::CaseInsensitive))) {
        return OrderStage::PartlyRefunded;
    }
    if (const QRegularExpressionMatch match = closed.match(word); match.hasMatch()) {
        return match.hasCaptured(1) ? OrderStage::Refunded : OrderStage::Cancelled;
    }
    return open.match(word).hasMatch() ? OrderStage::Open : stageOfStatus(status);
}

OrderStage stageOfTranslated(const QString &status, bool isOfPayment)
{
    using enum OrderStage;
    const auto anyOf = [](const char *words) {
        return QRegularExpression(QRegularExpression::anchoredPattern(words));
    };
    // Not "offen", "en attente" or "pendiente", which shops use for paid orders and unpaid ones.
    static const QList<std::pair<OrderStage, QRegularExpression>> stages{
        {Open, anyOf("(?:vollstandig|komplett)?bezahlt|abgeschlossen|fertiggestellt|versandt|"
                     "versendet|geliefert|zugestellt|"
                     "(?:paye|termine|expedie|livre)e?|paiementaccepte|(?:pagad|completad|enviad|"
                     "entregad)[oa]|pagoaceptado")},
        {Refunded, anyOf("(?:zu)?(?:ruck)?erstattet|remboursee?|reembolsad[oa]")},
        {PartlyRefunded, anyOf("teil(?:weise)?(?:zu)?(?:ruck)?erstattet|partiellementremboursee?|"
                               "remboursee?partiellement|"
                               "parcialmentereembolsad[oa]|reembolsad[oa]parcialmente")},
        {Cancelled, anyOf("storniert|abgebrochen|annulee?|(?:cancelad|anulad)[oa]")},
        {Unpaid, anyOf("unbezahlt|nichtbezahlt|zahlungausstehend|ausstehendezahlung|fehlgeschlagen|"
                       "autorisiert|"
                       "(?:impaye|nonpaye|echoue|autorise)e?|(?:en)?attente(?:de)?paiement|"
                       "(?:impagad|nopagad|fallid|autorizad)[oa]|pendientedepago|pagopendiente")},
        {Disputed,
         anyOf("angefochten|ruckbuchung|(?:en)?litige|contestee?|(?:en)?disputa|contracargo")}};
    static const QRegularExpression inProgress =
        anyOf("inbearbeitung|encours(?:depreparation)?|procesando");
    // Words in brackets, which a plain name lacks, can change the meaning.
    const QString word =
        status.contains('(') || status.contains('[') ? QString() : Layout::plainName(status);
    if (word.contains(inProgress)) {
        return isOfPayment ? Unknown : Open;
    }
    const auto found = std::ranges::find_if(
        stages, [&](const auto &stage) { return word.contains(stage.second); });
    return found == stages.end() ? Unknown : found->first;
}

bool saysSomething(const QString &cell)
{
    static const QStringList nothing{"",         "none",  "na",    "null",   "notrefunded",
                                     "norefund", "keine", "aucun", "ninguno"};
    if (nothing.contains(plainStatus(cell))) {
        return false;
    }
    return hasDigit(cell) ? isAboveZero(cell) || kindOf(cell) == CellKind::Other
                          : kindOf(cell) != CellKind::No;
}

} // namespace portal
