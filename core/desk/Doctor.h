#pragma once

#include "core/domain/Evidence.h"

#include <QObject>

namespace portal {

class Desk;
struct OpenStore;
struct OrderPage;

enum class Health { Ok, Warning, Failed };
template<>
inline constexpr auto enumNames<Health> = std::array{"ok", "warning", "failed"};

struct Finding
{
    QString check;
    Health health = Health::Ok;
    QString message;
};

/// Checks what a store needs in order to work. It only ever reads from the store.
class Doctor final : public QObject
{
    Q_OBJECT

public:
    Doctor(Desk &desk, OpenStore &store);

    void start();

signals:
    void found(const portal::Finding &finding);
    void finished();

private:
    void checkOutbox();
    void checkKeychain(const Result<QString> &entry);
    void checkKey(const Result<void> &key);
    void checkList(const Reading<OrderPage> &page);
    void explainFailedList(const ReadFailure &read);
    void checkOrder(const Reading<Order> &order);

    Desk &m_desk;
    OpenStore &m_store;
};

} // namespace portal
