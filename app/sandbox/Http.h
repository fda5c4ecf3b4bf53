#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>
#include <QUrlQuery>

#include <array>
#include <chrono>

namespace sandbox {

struct Request
{
    QByteArray method;
    QStringList path; ///< decoded segments
    QUrlQuery query;
    QMap<QByteArray, QByteArray> headers; ///< names in lower case
    QByteArray body;
    QString mishap; ///< one of `checkoutMishaps`, at which this request is to break off
};

inline constexpr QLatin1String crashAfterPlacing("crash_after_placing");
inline constexpr std::array checkoutMishaps{QLatin1String("captured_but_not_placed"),
                                            QLatin1String("payment_outcome_indeterminate"),
                                            crashAfterPlacing};

struct Response
{
    int status = 200;
    QByteArray body;
    QMap<QByteArray, QByteArray> headers;
    std::chrono::milliseconds delay{};
    bool hangUp = false; ///< close the connection instead of replying
};

inline Response rawJsonResponse(int status, const QByteArray &body)
{
    return {status, body, {{"content-type", "application/json"}}};
}

inline Response jsonResponse(int status, const QJsonObject &body)
{
    return rawJsonResponse(status, QJsonDocument(body).toJson(QJsonDocument::Compact));
}

inline Response errorResponse(int status, const QString &code, const QString &message)
{
    return jsonResponse(status, {{"error", QJsonObject{{"code", code}, {"message", message}}}});
}

} // namespace sandbox
