#include "core/orders/ExportFields.h"

#include "core/base/Text.h"
#include "core/sheets/ColumnNames.h"
#include "core/sheets/ColumnTopic.h"
#include "core/text/MessageText.h"

namespace portal {
namespace {

struct FieldWords
{
    QString label;
    QStringList names; ///< the likeliest first
};

QStringList alsoInCents(const QStringList &names)
{
    QStringList all = names;
    for (const QString &name : names) {
        all << name + "cents" << name + "minor";
    }
    return all;
}

FieldWords wordsFor(ExportField field)
{
    using enum ExportField;
    switch (field) {
    case Id:
        return {Tr::tr("Order id"), names::orderId() + QStringList{"id", "uuid"}};
    case Number:
        return {Tr::tr("Number"), names::orderNumber() + QStringList{"number", "no"}};
    case Status:
        return {Tr::tr("Status"),
                {"financialstatus", "paymentstatus", "orderstatus", "status", "bestellstatus",
                 "statut", "stato", "zahlungsstatus", "statutdupaiement", "etatdupaiement",
                 "statutdelacommande", "statutdecommande", "etatdelacommande", "etat",
                 "estadodelpago", "estadodepago", "estadodelpedido", "estado"}};
    case CreatedAt:
        return {Tr::tr("Date"),
                {"createdat", "created", "orderdate", "placedat", "datecreated", "date",
                 "bestelldatum", "datedecommande", "datedelacommande", "fechadelpedido",
                 "fechadepedido"}};
    case Currency:
        return {Tr::tr("Currency"), names::currency()};
    case Total:
        return {Tr::tr("Total"),
                alsoInCents({"total", "ordertotal", "grandtotal", "totalamount", "ordertotalamount",
                             "totalprice", "amount", "gesamtbetrag", "gesamtsumme", "gesamt",
                             "bestellwert", "totalttc", "totaldelacommande", "totaldelpedido",
                             "betrag", "montant", "importe"})};
    case CardCharged:
        return {Tr::tr("Card charge"), alsoInCents({"cardcharged", "cardcharge", "cardamount"})};
    case Refunded:
        return {Tr::tr("Refunded"),
                alsoInCents({"refundedamount", "amountrefunded", "totalrefunded", "refunded",
                             "orderrefundamount", "refundamount", "erstatteterbetrag",
                             "erstattungsbetrag", "montantrembourse", "importereembolsado"})};
    case CustomerName:
        return {Tr::tr("Customer"),
                {"customername", "customer", "billingname", "shippingname", "fullname", "buyername",
                 "kunde", "kundenname", "client", "nomduclient", "cliente", "nombredelcliente"}};
    case Email:
        return {Tr::tr("Email"), names::email()};
    case Phone:
        return {Tr::tr("Phone"),
                {"customerphone", "phone", "phonenumber", "billingphone", "shippingphone",
                 "telefon", "telefonnummer", "telephone", "telefono"}};
    case CardLast4:
        return {Tr::tr("Card's last four"), {"cardlast4", "last4"}};
    case GiftCard:
        return {Tr::tr("Gift card"),
                alsoInCents({"giftcardapplied", "giftcardamount", "giftcard"})};
    case StoreCredit:
        return {Tr::tr("Store credit"), alsoInCents({"storecreditapplied", "storecredit"})};
    case CancelledAt:
        return {Tr::tr("Cancelled on"),
                {"cancelledat", "canceledat", "storniertam", "annuleele", "canceladoel"}};
    case IsTest:
        return {Tr::tr("Test order"), {"istest", "test", "testorder"}};
    case ItemName:
        return {Tr::tr("Item"),
                {"lineitemname", "itemname", "productname", "product", "item", "artikelname",
                 "produktname", "produkt", "artikel", "nomduproduit", "produit", "article",
                 "nombredelproducto", "producto", "articulo"}};
    case ItemSku:
        return {Tr::tr("Item's SKU"), {"lineitemsku", "sku", "artikelnummer", "ugs"}};
    case ItemQuantity:
        return {Tr::tr("Item's quantity"),
                {"lineitemquantity", "quantity", "qty", "menge", "anzahl", "quantite", "cantidad"}};
    case FirstName:
        return {
            Tr::tr("First name"),
            {"firstname", "customerfirstname", "billingfirstname", "vorname", "prenom", "nombre"}};
    case LastName:
        return {Tr::tr("Last name"),
                {"lastname", "customerlastname", "billinglastname", "nachname", "nom", "apellidos",
                 "apellido"}};
    }
    Q_UNREACHABLE();
}

/// "Sale Date" and "created_utc" are the order's date; "Date shipped" is not.
QList<int> columnsOfOrderDates(const Layout &layout)
{
    static const QSet<QString> dateWords{"date",    "datum",  "fecha",
                                         "created", "placed", "purchased"};
    static const QSet<QString> besideDate{"order", "sale", "purchase", "transaction",
                                          "of",    "de",   "commande", "at",
                                          "on",    "time", "utc",      "gmt"};
    QList<int> found;
    for (int column = 0; column < layout.names().size(); ++column) {
        const QStringList list = wordsOf(layout.names()[column].section('(', 0, 0));
        const QSet<QString> words(list.begin(), list.end());
        if (words.intersects(dateWords) && (words - dateWords - besideDate).isEmpty()) {
            found << column;
        }
    }
    return found;
}

QList<int> candidatesFor(ExportField field, const Layout &layout)
{
    QList<int> candidates =
        field == ExportField::Number ? orderNumberColumns(layout) : QList<int>();
    candidates << layout.columnsNamed(wordsFor(field).names);
    if (field == ExportField::CreatedAt) {
        candidates << columnsOfOrderDates(layout);
    }
    std::ranges::stable_partition(candidates,
                                  [&](int column) { return !layout.samples(column).isEmpty(); });
    return candidates;
}

} // namespace

QString toText(ExportField field)
{
    return wordsFor(field).label;
}

Result<Layout> layoutOfExport(const Sheet &sheet, const ExportCorrections &corrections)
{
    QStringList known{"name"};
    for (const ExportField field : allValues<ExportField>()) {
        known << wordsFor(field).names;
        if (corrections.value(field).size() > 2) {
            known << Layout::plainName(corrections[field]);
        }
    }
    return Layout::of(sheet, [&](const QString &name) { return int(known.contains(name)); });
}

Result<ExportColumns> columnsOfExport(const Layout &layout, const ExportCorrections &corrections)
{
    ExportColumns columns;
    for (const auto &[field, name] : corrections.asKeyValueRange()) {
        if (name.isEmpty()) {
            continue;
        }
        const Result<int> column = layout.column(name);
        if (!column) {
            return failureOf(column);
        }
        columns[field] = *column;
    }
    const auto match = [&](ExportField field, QList<int> candidates) {
        candidates.removeIf(
            [taken = columns.values()](int column) { return taken.contains(column); });
        if (!corrections.contains(field) && !columns.contains(field) && !candidates.isEmpty()) {
            columns[field] = candidates.first();
        }
    };
    for (const ExportField field : allValues<ExportField>()) {
        match(field, candidatesFor(field, layout));
    }
    const bool hasCustomer =
        columns.contains(ExportField::CustomerName) || columns.contains(ExportField::LastName);
    // A bare "Name" is the customer's, unless another column has that. Then it may be the item's.
    if (!hasCustomer || columns.contains(ExportField::ItemSku)) {
        match(hasCustomer ? ExportField::ItemName : ExportField::CustomerName,
              layout.columnsNamed({"name"}));
    }
    return columns;
}

QList<int> allColumnsOf(ExportField field, const Layout &layout, const ExportColumns &columns)
{
    if (!columns.contains(field)) {
        return {};
    }
    QList<int> others = layout.columnsNamed(wordsFor(field).names);
    others.removeIf([taken = columns.values()](int column) { return taken.contains(column); });
    return QList{columns[field]} + others;
}

} // namespace portal
