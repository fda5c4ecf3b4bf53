#include "app/sandbox/HttpServer.h"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <list>
#include <map>

namespace sandbox {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using ErrorCode = boost::system::error_code;
using Tcp = asio::ip::tcp;

QByteArray bytesOf(boost::beast::string_view text)
{
    return {text.data(), qsizetype(text.size())};
}

Request requestFrom(const http::request<http::string_body> &wire)
{
    const QUrl target = QUrl::fromEncoded(bytesOf(wire.target()));
    Request request{.method = bytesOf(wire.method_string()),
                    .query = QUrlQuery(target),
                    .body = QByteArray::fromStdString(wire.body())};
    for (const QString &segment : target.path(QUrl::FullyEncoded).split('/', Qt::SkipEmptyParts)) {
        request.path << QUrl::fromPercentEncoding(segment.toLatin1());
    }
    for (const auto &field : wire) {
        request.headers.insert(bytesOf(field.name_string()).toLower(), bytesOf(field.value()));
    }
    return request;
}

class Connection final : public std::enable_shared_from_this<Connection>
{
public:
    Connection(Tcp::socket socket, const HttpServer::Handler &handler)
        : m_socket(std::move(socket)), m_timer(m_socket.get_executor()), m_handler(handler)
    {
        ErrorCode ignored;
        std::ignore = m_socket.set_option(Tcp::no_delay(true), ignored);
    }

    void read()
    {
        m_request = {};
        http::async_read(m_socket, m_buffer, m_request,
                         [self = shared_from_this()](ErrorCode error, size_t) {
                             if (!error) {
                                 self->handle();
                             }
                         });
    }

    void close()
    {
        ErrorCode ignored;
        std::ignore = m_socket.close(ignored);
        m_timer.cancel();
    }

private:
    void handle()
    {
        const Response response = m_handler(requestFrom(m_request));
        m_timer.expires_after(response.delay);
        m_timer.async_wait([self = shared_from_this(), response](ErrorCode error) {
            if (!error && !response.hangUp) {
                self->write(response);
            }
        });
    }

    void write(const Response &response)
    {
        m_response = {};
        m_response.result(unsigned(response.status));
        m_response.keep_alive(m_request.keep_alive());
        for (const auto &[name, value] : response.headers.asKeyValueRange()) {
            m_response.set(name.toStdString(), value.toStdString());
        }
        m_response.body() = response.body.toStdString();
        m_response.content_length(m_response.body().size());
        http::async_write(m_socket, m_response,
                          [self = shared_from_this()](ErrorCode error, size_t) {
                              if (!error && self->m_response.keep_alive()) {
                                  self->read();
                              }
                          });
    }

    Tcp::socket m_socket;
    asio::steady_timer m_timer;
    const HttpServer::Handler &m_handler;
    boost::beast::flat_buffer m_buffer;
    http::request<http::string_body> m_request;
    http::response<http::string_body> m_response;
};

class Listener final
{
public:
    Listener(asio::io_context &loop, quint16 port, HttpServer::Handler handler)
        : m_acceptor(loop), m_handler(std::move(handler))
    {
        bind(port);
        setOnline(true);
    }

    quint16 port() const { return m_acceptor.local_endpoint().port(); }

    void setOnline(bool online)
    {
        if (std::exchange(m_isOnline, online) == online) {
            return;
        }
        if (online) {
            m_acceptor.listen();
            accept();
            return;
        }
        // Bound but not listening: connections are refused, and the port stays ours.
        const quint16 kept = port();
        m_acceptor.close();
        bind(kept);
        for (const std::weak_ptr<Connection> &each : std::exchange(m_connections, {})) {
            if (const std::shared_ptr<Connection> connection = each.lock()) {
                connection->close();
            }
        }
    }

private:
    void bind(quint16 port)
    {
        m_acceptor.open(Tcp::v4());
        m_acceptor.set_option(Tcp::acceptor::reuse_address(true));
        m_acceptor.bind({asio::ip::address_v4::loopback(), port});
    }

    void accept()
    {
        m_acceptor.async_accept([this](ErrorCode error, Tcp::socket socket) {
            if (error == asio::error::operation_aborted || !m_isOnline) {
                return;
            }
            if (!error) {
                const auto connection = std::make_shared<Connection>(std::move(socket), m_handler);
                m_connections.remove_if([](const auto &each) { return each.expired(); });
                m_connections.push_back(connection);
                connection->read();
            }
            accept();
        });
    }

    Tcp::acceptor m_acceptor;
    HttpServer::Handler m_handler;
    std::list<std::weak_ptr<Connection>> m_connections;
    bool m_isOnline = false;
};

} // namespace

struct HttpServer::Private
{
    asio::io_context loop;
    std::map<quint16, std::unique_ptr<Listener>> listeners;
};

HttpServer::HttpServer() : m_private(std::make_unique<Private>()) {}

HttpServer::~HttpServer() = default;

quint16 HttpServer::listen(quint16 port, Handler handler)
{
    auto listener = std::make_unique<Listener>(m_private->loop, port, std::move(handler));
    const quint16 bound = listener->port();
    m_private->listeners[bound] = std::move(listener);
    return bound;
}

void HttpServer::setOnline(quint16 port, bool online)
{
    m_private->listeners.at(port)->setOnline(online);
}

void HttpServer::run()
{
    m_private->loop.run();
}

void HttpServer::stop()
{
    m_private->loop.stop();
}

} // namespace sandbox
