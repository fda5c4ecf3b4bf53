#include "core/sheets/ColumnNames.h"

#include <QRegularExpression>

namespace portal {

QStringList names::orderId()
{
    return {"orderid",       "orderids",   "orderuuid",    "bestellid",
            "bestellungsid", "idcommande", "iddecommande", "iddelacommande",
            "idpedido",      "iddepedido", "iddelpedido"};
}

QStringList names::orderNumber()
{
    return {"ordernumber",
            "ordernumbers",
            "orderno",
            "ordernr",
            "ordernum",
            "order",
            "orders",
            "ordername",
            "orderref",
            "orderreference",
            "bestellnummer",
            "bestellnr",
            "bestellung",
            "commande",
            "nodecommande",
            "numerodecommande",
            "pedido",
            "numerodepedido",
            "numerodelpedido",
            "nodepedido",
            "nopedido",
            "nocommande",
            "numerodelacommande",
            "referencedecommande",
            "referenciadelpedido"};
}

QStringList names::email()
{
    return {"customeremail", "email",        "emailaddress", "billingemail", "buyeremail",
            "emailadresse",  "adresseemail", "courriel",     "correo",       "correoelectronico"};
}

QStringList names::currency()
{
    return {"currency", "currencycode", "ordercurrency", "ccy",
            "wahrung",  "devise",       "moneda",        "divisa"};
}

bool namesOnlyOrderNumbers(const QString &name)
{
    static const QRegularExpression number(R"(num|n[or]\z|\Ano)");
    const QString plain = Layout::plainName(name);
    return names::orderNumber().contains(plain) && plain.contains(number);
}

bool isShopExport(const Layout &layout)
{
    return !layout.columnsNamed({"financialstatus", "fulfillmentstatus"}).isEmpty()
           && !layout.columnsNamed({"name"}).isEmpty()
           && layout.columnsNamed(names::orderNumber()).isEmpty();
}

bool namesShopHistory(const QString &name)
{
    static const QRegularExpression history(QRegularExpression::anchoredPattern(
        "(?:financial|fulfillment)status|(?:paid|fulfilled|created|cancelled|nextpaymentdue)at|"
        "acceptsmarketing|(?:sub)?total|shipping|taxes|duties|discount(?:code|amount)|"
        "lineitem(?:quantity|name|price|compareatprice|sku|requiresshipping|taxable|"
        "fulfillmentstatus|discount)|(?:billing|shipping)(?:name|street|address[12]|company|city|"
        "zip|"
        "province(?:name)?|country|phone|method)|notes|noteattributes|refundedamount|vendor|"
        "payment(?:method|references?|id|termsname)|outstandingbalance|employee|location|deviceid|"
        "id|name|tags|risklevel|source|tax[1-9](?:name|value)|phone|receiptnumber"));
    return history.match(Layout::plainName(name)).hasMatch();
}

QList<int> orderNumberColumns(const Layout &layout)
{
    const QList<int> named = layout.columnsNamed(names::orderNumber());
    const bool hasLineItems = !layout.columnsNamed({"lineitemname"}).isEmpty();
    return named.isEmpty() && (hasLineItems || isShopExport(layout)) ? layout.columnsNamed({"name"})
                                                                     : named;
}

bool namesMinorUnits(const QString &name)
{
    static const QRegularExpression unit(QString(R"((?:%1)\W*\z)").arg(minorUnitWords),
                                         QRegularExpression::CaseInsensitiveOption);
    return unit.match(name).hasMatch();
}

} // namespace portal
