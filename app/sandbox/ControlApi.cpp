#include "app/sandbox/ControlApi.h"

namespace sandbox {

ControlApi::ControlApi(Database &database, Faults &faults, const QString &tenant,
                       std::function<void(bool)> setOnline)
    : m_database(database),
      m_books(database, tenant),
      m_faults(faults),
      m_setOnline(std::move(setOnline))
{}

Response ControlApi::handle(const Request &request)
{
    const QString route = request.method + ' ' + request.path.value(0);
    const QJsonObject body = QJsonDocument::fromJson(request.body).object();

    if (route == "GET status") {
        return status();
    }
    if (route == "GET ledger") {
        return jsonResponse(200, ledgerOf(m_database));
    }
    if (route == "GET requests") {
        return jsonResponse(200, {{"requests", m_faults.requests()}});
    }
    if (route == "GET orders") {
        constexpr qint64 most = 1000;
        return rawJsonResponse(200, m_books.orderList(most, 0, {}));
    }
    if (route == "POST arrivals") {
        constexpr int most = 100'000;
        m_books.addOrders(0, std::min(body["count"].toInt(1), most));
        return status();
    }
    if (route == "POST orders" && m_books.order(request.path.value(1))) {
        m_books.changeOrder(request.path[1], body);
        return status();
    }
    if (route == "GET records" && request.path.size() == 2) {
        return jsonResponse(200, {{"records", m_books.records(request.path[1])}});
    }
    if (route == "POST records" && request.path.size() == 3) {
        mergeIntoRecord(request.path[1], request.path[2], body);
        return status();
    }
    if (route == "POST offline" || route == "POST online") {
        m_isOnline = route == "POST online";
        m_setOnline(m_isOnline);
        return status();
    }
    if (route == "POST faults") {
        const std::optional<QString> mistake = m_faults.arm(body);
        return mistake ? errorResponse(400, "bad_fault", *mistake) : status();
    }
    if (route == "POST calm") {
        m_faults.clear();
        return status();
    }
    return errorResponse(404, "not_found",
                         "No such control route or order. See docs/develop/sandbox.md.");
}

void ControlApi::mergeIntoRecord(const QString &kind, const QString &key, const QJsonObject &fields)
{
    QJsonObject merged = m_books.record(kind, key).value_or(QJsonObject{{"id", key}});
    for (const QString &name : fields.keys()) {
        merged[name] = fields[name];
    }
    m_books.setRecord(kind, key, merged);
}

Response ControlApi::status() const
{
    return jsonResponse(200, {{"online", m_isOnline}, {"armed_faults", m_faults.armedCount()}});
}

} // namespace sandbox
