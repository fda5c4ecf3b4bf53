#pragma once

#include "tests/support/Dice.h"

#include <QMutex>
#include <QThread>
#include <QUrl>

class QTcpSocket;

namespace portal::test {

/// Passes every request on to a server on loopback, and loses a share of the replies. It has a
/// thread of its own, since tests block while a command runs.
class LossyProxy final
{
public:
    struct Traffic
    {
        int requests = 0;
        int lostReplies = 0;
        int writes = 0; ///< of refunds
        int lostWriteReplies = 0;
        QHash<QByteArray, int> writesByPath;
    };

    explicit LossyProxy(const QUrl &server);
    ~LossyProxy();
    Q_DISABLE_COPY_MOVE(LossyProxy)

    QUrl url() const { return m_url; }

    /// Counts afresh from here.
    void lose(double share);
    Traffic traffic() const;

private:
    enum class Fate { Delivered, LostWhileServerWorks, LostOnTheWayBack };

    void relay(QTcpSocket *client, quint16 serverPort);
    Fate fateOf(const QByteArray &request);

    QThread m_thread;
    QUrl m_url;
    mutable QMutex m_mutex;
    double m_share = 0;
    Dice m_dice{1};
    Traffic m_traffic;
};

} // namespace portal::test
