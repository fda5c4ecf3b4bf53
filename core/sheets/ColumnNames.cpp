#include "core/sheets/ColumnNames.h"

#include <QRegularExpression>

namespace portal {

QStringList names::orderId()
{
    return {"orderid", "orderids", "orderuuid"};
}

QStringList names::orderNumber()
{
    return {"ordernumber", "ordernumbers",   "orderno",       "ordernr",
            "ordernum",    "order",          "orders",        "ordername",
            "orderref",    "orderreference", "bestellnummer", "bestellnr",
            "bestellung",  "commande",       "nodecommande",  "numerodecommande",
            "pedido",      "numerodepedido"};
}

QStringList names::email()
{
    return {"customeremail", "email", "emailaddress", "billingemail", "buyeremail"};
}

QStringList names::currency()
{
    return {"currency", "currencycode", "ordercurrency", "ccy", "wahrung", "devise", "moneda"};
}

QList<int> orderNumberColumns(const Layout &layout)
{
    const QList<int> named = layout.columnsNamed(names::orderNumber());
    const bool isShopExport =
        !layout.columnsNamed({"financialstatus", "fulfillmentstatus", "lineitemname"}).isEmpty();
    return named.isEmpty() && isShopExport ? layout.columnsNamed({"name"}) : named;
}

bool namesMinorUnits(const QString &name)
{
    static const QRegularExpression unit(QString(R"((?:%1)\W*\z)").arg(minorUnitWords),
                                         QRegularExpression::CaseInsensitiveOption);
    return unit.match(name).hasMatch();
}

} // namespace portal
