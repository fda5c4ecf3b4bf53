#pragma once

#include "core/base/Time.h"
#include "core/domain/message/Message.h"

#include <QMap>
#include <QObject>
#include <QUrl>

#include <functional>

namespace portal {

enum class Method { Get, Post, Delete };

struct HttpRequest
{
    QUrl url;
    QMap<QByteArray, QByteArray> headers;
    std::optional<QByteArray> body; ///< only a POST has one
    Method method = body ? Method::Post : Method::Get;
};

enum class Delivery {
    Answered,
    NeverConnected, ///< not a byte of the request left this computer
    Lost,           ///< it may have arrived, but no whole reply came back
};

struct HttpResult
{
    Delivery delivery = Delivery::Lost;
    int status = 0;
    QMap<QByteArray, QByteArray> headers; ///< names in lower case
    QByteArray body;
    Message failure; ///< why it was not answered
};

class Transport
{
public:
    using Handler = std::function<void(const HttpResult &)>;

    virtual ~Transport() = default;

    /// Delivers a POST at most once and follows no redirect. A GET or a DELETE may be repeated.
    /// `done` runs later, exactly once, unless `context` is gone by then.
    virtual void send(const HttpRequest &request, QObject *context, Handler done) = 0;
};

} // namespace portal
