#include "core/backends/flightdeck/FlightdeckSuccess.h"

#include "core/backends/flightdeck/FlightdeckJson.h"
#include "core/domain/rules/OrderRules.h"

#include <QJsonArray>

namespace portal::flightdeck {
namespace {

bool isBlank(const QJsonValue &value)
{
    return value.isUndefined() || value.isNull() || value == "" || value == QJsonArray();
}

bool meansDone(const QJsonValue &word, Action action)
{
    QStringList words{"placed", "already_placed", "ok", "success", "succeeded", "completed"};
    if (paysBack(action)) {
        words << "refunded";
    }
    // Beside a refund, it could mean that the refund was called off.
    if (action == Action::Cancel) {
        words << "canceled"
              << "cancelled";
    }
    return words.contains(word.toString(), Qt::CaseInsensitive);
}

QList<QJsonValue> statusWordsIn(const QJsonObject &body)
{
    QList<QJsonValue> words{body["outcome"], body["status"], body["state"], body["refund_status"],
                            body["refund"]["status"]};
    words.removeIf(isBlank);
    return words;
}

bool hasNegativeSign(Action action, const QJsonObject &body, const Reply &read)
{
    const auto denies = [](const QJsonValue &flag) { return !isBlank(flag) && flag != true; };
    const auto isOtherWord = [action](const QJsonValue &word) { return !meansDone(word, action); };
    // A cancellation or a return can be done with nothing paid to the card.
    const qint64 least = action == Action::Refund ? 1 : 0;
    const bool hasBadAmount =
        paysBack(action)
        && (read.paid ? read.paid->minor < least : !isBlank(body["refunded_cents"]));
    const std::optional<OrderReturn> received = returnFrom(body["return"], {});
    const bool isNotReceived = action == Action::Receive && received && !received->status.isEmpty()
                               && received->stage != ReturnStage::Refunded;
    const bool isPending = read.order && read.order->stage == OrderStage::RefundPending;
    return !isBlank(body["error"]) || !isBlank(body["errors"]) || denies(body["ok"])
           || denies(body["success"]) || std::ranges::any_of(statusWordsIn(body), isOtherWord)
           || hasBadAmount || isNotReceived || (paysBack(action) && isPending);
}

bool hasPositiveSign(Action action, const QJsonObject &body, const Reply &read)
{
    if (body["replayed"].isBool() || !statusWordsIn(body).isEmpty()) {
        return true;
    }
    switch (action) {
    case Action::Refund:
    case Action::Cancel:
        return read.paid || (read.order && showsDone(*read.order, action));
    case Action::Return:
    case Action::Receive:
        return read.paid || !read.ids.returnId.isEmpty();
    case Action::Reorder:
        return read.order.has_value();
    case Action::AddProduct:
        return body["product"].isObject();
    case Action::AddVariant:
        return body["variant"].isObject();
    case Action::AddCollection:
        return body["collection"].isObject();
    }
    Q_UNREACHABLE();
}

bool saysNothingElse(const QJsonObject &body)
{
    return std::ranges::all_of(body.keys(), [&](const QString &field) {
        return field == "ok" || field == "success" || field == "request_id" || isBlank(body[field]);
    });
}

} // namespace

bool showsSuccess(Action action, const QJsonObject &body, const Reply &read)
{
    return !hasNegativeSign(action, body, read)
           && (hasPositiveSign(action, body, read) || saysNothingElse(body));
}

} // namespace portal::flightdeck
