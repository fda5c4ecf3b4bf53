#include "core/http/NetworkTransport.h"

#include "core/base/Clock.h"

#include <QElapsedTimer>
#include <QNetworkReply>

#include <cstring>

namespace portal {
namespace {

/// When a server hangs up, Qt rewinds the body and sends the POST again, up to four times. It
/// cannot rewind this one.
///
/// Qt writes nothing of a POST until it has read the body, which it does on this thread. If the
/// thread stands still before that, the request is withheld: what it was checked against is old.
class OneShotBody final : public QIODevice
{
public:
    OneShotBody(QByteArray bytes, Duration longestStall, std::function<void()> withheld)
        : m_unread(std::move(bytes)), m_longestStall(longestStall), m_withheld(std::move(withheld))
    {
        QIODevice::open(ReadOnly | Unbuffered);
        connect(&m_pulse, &QTimer::timeout, this, [this] { checkForStall(); });
        m_pulse.start(longestStall / 10);
        m_sincePulse.start();
    }

    bool isSequential() const override { return true; }
    bool reset() override { return false; }
    qint64 bytesAvailable() const override { return m_unread.size(); }

protected:
    qint64 readData(char *data, qint64 capacity) override
    {
        checkForStall();
        m_pulse.stop();
        if (m_isWithheld) {
            return 0;
        }
        if (m_unread.isEmpty()) {
            return -1;
        }
        const qint64 size = std::min<qint64>(capacity, m_unread.size());
        std::memcpy(data, m_unread.constData(), static_cast<size_t>(size));
        m_unread.remove(0, size);
        return size;
    }

    qint64 writeData(const char * /*data*/, qint64 /*size*/) override { return -1; }

private:
    void checkForStall()
    {
        if (m_pulse.isActive() && Duration(m_sincePulse.restart()) > m_longestStall) {
            m_isWithheld = true;
            m_pulse.stop();
            QMetaObject::invokeMethod(this, m_withheld, Qt::QueuedConnection);
        }
    }

    QByteArray m_unread;
    Duration m_longestStall;
    std::function<void()> m_withheld;
    QTimer m_pulse; ///< runs until the first read
    QElapsedTimer m_sincePulse;
    bool m_isWithheld = false;
};

QNetworkRequest guardedRequest(const HttpRequest &request)
{
    QNetworkRequest guarded(request.url);
    guarded.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                         QNetworkRequest::ManualRedirectPolicy);
    guarded.setAttribute(QNetworkRequest::CookieLoadControlAttribute, QNetworkRequest::Manual);
    guarded.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    // Qt would refuse a reply of 10 MB that compresses well. We count the unpacked bytes ourselves.
    guarded.setDecompressedSafetyCheckThreshold(-1);
    // The guard against re-sending is tested for HTTP/1.1 only.
    guarded.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    for (const auto &[name, value] : request.headers.asKeyValueRange()) {
        guarded.setRawHeader(name, value);
    }
    if (request.body) {
        // Without both of these, Qt copies the body into a buffer that it can rewind.
        guarded.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
        guarded.setHeader(QNetworkRequest::ContentLengthHeader, request.body->size());
    }
    return guarded;
}

bool isFailureToConnect(QNetworkReply::NetworkError error)
{
    return error == QNetworkReply::ConnectionRefusedError
           || error == QNetworkReply::HostNotFoundError
           || error == QNetworkReply::UnknownNetworkError // as "network unreachable" is reported
           || error == QNetworkReply::SslHandshakeFailedError
           || error == QNetworkReply::ProxyConnectionRefusedError
           || error == QNetworkReply::ProxyNotFoundError;
}

/// Qt reports a 4xx or 5xx as an error too, from this code up.
bool isFailureOfConnection(QNetworkReply::NetworkError error)
{
    return (error != QNetworkReply::NoError
            && error < QNetworkReply::ProxyAuthenticationRequiredError)
           || error == QNetworkReply::ContentReSendError || error == QNetworkReply::ProtocolFailure;
}

/// One request in flight. It dies with its context, which also ends the request.
class Exchange final : public QObject
{
public:
    Exchange(QNetworkAccessManager &network, const HttpRequest &request, TransportLimits limits,
             QObject *context, Transport::Handler done)
        : QObject(context), m_limits(limits), m_done(std::move(done))
    {
        switch (request.method) {
        case Method::Get:
            m_reply.reset(network.get(guardedRequest(request)));
            break;
        case Method::Post:
            m_body =
                std::make_unique<OneShotBody>(request.body.value(), limits.longestStall, [this] {
                    m_result.delivery = Delivery::NeverConnected;
                    giveUp(MessageId::StoodStill);
                });
            m_bodySize = request.body->size();
            m_reply.reset(network.post(guardedRequest(request), m_body.get()));
            break;
        case Method::Delete:
            m_reply.reset(network.deleteResource(guardedRequest(request)));
            break;
        }
        m_reply->setParent(nullptr);
        connect(m_reply.get(), &QNetworkReply::metaDataChanged, this, &Exchange::receive);
        connect(m_reply.get(), &QNetworkReply::readyRead, this, &Exchange::receive);
        connect(m_reply.get(), &QNetworkReply::finished, this, &Exchange::finish);
        // Qt's own timeout measures silence, so a trickle would never end.
        SystemClock().after(limits.deadline, this, [this] {
            giveUp(Message(MessageId::TimedOut, m_limits.deadline / std::chrono::seconds(1)));
        });
    }

    ~Exchange() override { m_reply->disconnect(this); }

private:
    void receive()
    {
        const qint64 announced = m_reply->header(QNetworkRequest::ContentLengthHeader).toLongLong();
        if (std::max(announced, m_result.body.size() + m_reply->bytesAvailable())
            > m_limits.largestReplyBytes) {
            giveUp(Message(MessageId::ReplyTooLarge,
                           QLocale().formattedDataSize(m_limits.largestReplyBytes, 0,
                                                       QLocale::DataSizeTraditionalFormat)));
        } else {
            m_result.body += m_reply->readAll();
        }
    }

    void giveUp(const Message &why)
    {
        m_result.failure = why;
        finish();
    }

    void finish()
    {
        if (!m_done) {
            return;
        }
        m_result.status = m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        for (const auto &[name, value] : m_reply->rawHeaderPairs()) {
            m_result.headers.insert(name.toLower(), value);
        }
        classify();
        m_reply->disconnect(this);
        setParent(nullptr);
        deleteLater();
        std::exchange(m_done, nullptr)(m_result);
    }

    void classify()
    {
        // At a 307 or 308 Qt tries to rewind the body, and reports that it could not.
        const bool isRedirect = m_result.status / 100 == 3;
        const QNetworkReply::NetworkError error =
            isRedirect ? QNetworkReply::NoError : m_reply->error();
        // Qt reports some failures of an open connection as ones to connect. Only an unread body
        // shows that a POST has not left, and an empty one shows nothing.
        const bool isBodyUntouched =
            !m_body || (m_bodySize > 0 && m_body->bytesAvailable() == m_bodySize);
        if (!m_result.failure.isEmpty()) {
            m_result.body.clear();
        } else if (m_result.status == 0 && isFailureToConnect(error) && isBodyUntouched) {
            m_result.delivery = Delivery::NeverConnected;
            m_result.failure = Message::verbatim(m_reply->errorString());
        } else if (error == QNetworkReply::ContentReSendError
                   || error == QNetworkReply::RemoteHostClosedError) {
            m_result.failure = MessageId::ConnectionClosed;
        } else if (m_result.status == 0 || isFailureOfConnection(error)) {
            m_result.failure = Message::verbatim(m_reply->errorString());
        } else {
            m_result.delivery = Delivery::Answered;
        }
    }

    TransportLimits m_limits;
    Transport::Handler m_done;
    std::unique_ptr<OneShotBody> m_body;
    qint64 m_bodySize = 0;
    std::unique_ptr<QNetworkReply> m_reply;
    HttpResult m_result;
};

} // namespace

NetworkTransport::NetworkTransport(TransportLimits limits) : m_limits(limits) {}

void NetworkTransport::send(const HttpRequest &request, QObject *context, Handler done)
{
    new Exchange(m_network, request, m_limits, context, std::move(done));
}

} // namespace portal
