#include "ui/operations/UndoToast.h"

#include "core/base/Clock.h"
#include "core/base/Text.h"
#include "core/domain/order/Labels.h"
#include "core/text/OperationText.h"
#include "ui/widgets/StatusPill.h"

using namespace std::chrono_literals;

namespace portal::ui {
namespace {

constexpr Duration timeToReadOutcome = 5s;

} // namespace

UndoToast::UndoToast(SessionThread &session, ActionController &actionController)
    : m_session(session),
      m_actionController(actionController),
      m_reload(30ms, [this] { reload(); }),
      m_text(makeLabel({}, "strong")),
      m_pill(new StatusPill("toastStatus")),
      m_undo(makeButton(
          tr("Undo  %1").arg(QKeySequence(QKeySequence::Undo).toString(QKeySequence::NativeText)),
          "undo", "link"))
{
    setObjectName("toast");
    m_undo->setAccessibleName(tr("Undo"));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(16, 10, 12, 10);
    layout->setSpacing(12);
    layout->addWidget(m_text);
    layout->addWidget(m_pill);
    layout->addWidget(m_undo);
    hide();

    m_ticker.setInterval(200ms);
    connect(&m_ticker, &QTimer::timeout, this, &UndoToast::refresh);
    connect(&actionController, &ActionController::confirmed, this, &UndoToast::await);
    connect(&actionController, &ActionController::failed, this, [this] {
        if (isSaving()) {
            m_stay = QDeadlineTimer(0ms);
            refresh();
        }
    });
    connect(&actionController, &ActionController::saved, this, &UndoToast::follow);
    connect(&session, &SessionThread::outboxChanged, &m_reload, &Coalescer::request);
    connect(m_undo, &QPushButton::clicked, this, &UndoToast::undo);
}

void UndoToast::undo()
{
    if (m_ticker.isActive() && !std::exchange(m_isUndoWanted, true) && !isSaving()) {
        m_actionController.undo(m_operation);
    }
}

void UndoToast::setStores(const QList<Overview> &stores, StoreId shown)
{
    m_storesNotShown.clear();
    for (const Overview &store : stores) {
        if (store.profile.id != shown) {
            m_storesNotShown.insert(qint64(store.profile.id), store.profile.name);
        }
    }
    if (m_ticker.isActive()) {
        refresh();
    }
}

void UndoToast::await(const Intent &intent)
{
    m_operation = Operation{intent};
    m_isUndoWanted = false;
    m_stay = QDeadlineTimer(QDeadlineTimer::Forever);
    m_ticker.start();
    refresh();
}

void UndoToast::follow(const Operation &operation)
{
    const Duration hold = std::max(Duration(), operation.heldUntil - SystemClock().now());
    m_operation = operation;
    m_hold = QDeadlineTimer(hold);
    m_stay = QDeadlineTimer(hold + timeToReadOutcome);
    m_ticker.start();
    refresh();
    if (m_isUndoWanted) {
        m_actionController.undo(operation);
    }
}

void UndoToast::reload()
{
    if (!m_ticker.isActive() || isSaving()) {
        return;
    }
    m_session.ask(
        m_operation.store, this,
        [key = m_operation.key](Session &session, OpenStore &open) {
            return OutboxService(session, open).operation(key);
        },
        [this](const Result<Operation> &now) {
            if (now && now->id == m_operation.id && m_ticker.isActive()) {
                if (now->isSettled() && !m_operation.isSettled()) {
                    m_stay = QDeadlineTimer(timeToReadOutcome);
                }
                m_operation = *now;
                refresh();
            }
        });
}

void UndoToast::refresh()
{
    const bool stays = !m_stay.hasExpired();
    if (!stays) {
        m_ticker.stop();
    }
    Status status = operationStatus(m_operation);
    if (m_operation.id == 0) {
        status = {tr("Saving"), Tone::Neutral};
    } else if (!m_hold.hasExpired() && canWithdraw(m_operation)) {
        const auto left = std::chrono::ceil<std::chrono::seconds>(m_hold.remainingTimeAsDuration());
        status.label = tr("Saved; %1 s to undo").arg(left.count());
    }
    const QString order = clipped(orderLabel(m_operation.orderNumber, m_operation.orderId), 20);
    const QString title = status.headline.isEmpty() ? clipped(titleOf(m_operation), 48)
                                                    : tr("%1: %2").arg(order, status.headline);
    const QString store = m_storesNotShown.value(qint64(m_operation.store));
    m_text->setText(store.isEmpty() ? title : tr("%1 in %2").arg(title, clipped(store, 24)));
    m_pill->setStatus(status);
    m_undo->setVisible(canWithdraw(m_operation));
    setVisible(stays);
    emit undoableChanged(stays && m_operation.state != State::Withdrawn);
}

} // namespace portal::ui
