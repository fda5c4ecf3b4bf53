#include "core/services/erasure/ErasureService.h"

#include "core/base/Text.h"
#include "core/services/backups/BackupService.h"
#include "core/services/erasure/FinishErasures.h"
#include "core/services/erasure/PersonalTerms.h"
#include "core/session/Session.h"
#include "core/sheets/CellValues.h"
#include "core/team/SharedNotes.h"
#include "core/text/OperationText.h"

#include <QRegularExpression>
#include <QUuid>

namespace portal {
namespace {

Result<QString> typedEmail(const QString &typed)
{
    static const QRegularExpression address(R"(\A[^\s@"\\,;]{1,64}@[^\s@"\\,;]{1,255}\z)");
    const QString email = emailIn(typed.trimmed());
    if (!address.match(email).hasMatch()) {
        return failure(ErrorCode::InvalidInput,
                       Tr::tr("Give the customer's whole email address, as their orders have it."));
    }
    return email;
}

Result<void> checkMayErase(const TeamLink &team)
{
    if (team.membership() && team.me().role < Role::Manager) {
        return failure(ErrorCode::Refused,
                       Tr::tr("In a team, only a manager or an admin can erase a customer."));
    }
    if (team.membership() && !team.roster().sharesNotes) {
        return failure(ErrorCode::Refused,
                       Tr::tr("The team's database must be updated first. That happens when "
                              "whoever created the team opens this version."));
    }
    return {};
}

/// Its evidence is still needed, and a return or a reorder needs the customer too.
Result<void> checkSettled(OpenStore &store, const QList<OrderId> &orders)
{
    return store.operations.unsettledOf(orders).and_then(
        [](const QList<Operation> &unsettled) -> Result<void> {
            if (unsettled.isEmpty()) {
                return {};
            }
            return failure(ErrorCode::Refused,
                           Tr::tr("Nothing was erased, since this is not settled yet: %1. Let it "
                                  "finish, or take it back or resolve it first.")
                               .arg(titleOf(unsettled.first())));
        });
}

QString whatRemainsText(const QString &dataDir, bool isInTeam)
{
    QStringList sentences{
        Tr::tr(
            "Backups from before now still have the customer's replies and notes. The daily ones "
            "are gone after %1 more days of use. Restoring one erases the customer again.")
            .arg(BackupService::keptDaily)};
    if (const QStringList kept = BackupService(dataDir).keptForGood(); !kept.isEmpty()) {
        sentences << Tr::tr("These copies of the outbox stay until you delete them: %1.")
                         .arg(QDir::toNativeSeparators(kept.join(", ")));
    }
    sentences << Tr::tr(
        "The store keeps its own records, and backups, exports and receipts that you "
        "saved yourself are not changed.");
    if (isInTeam) {
        sentences << Tr::tr("Each other desk erases its files when it next connects.");
    }
    return sentences.join(' ');
}

Confirmation questionAbout(const ErasurePlan &plan, const QString &name)
{
    const int orders = int(plan.erasure.orderCount());
    return {
        .question = Tr::tr("Erase this customer's personal details?"),
        .facts = {{Tr::tr("Customer"), (name + '\n' + plan.mentions.email).trimmed()},
                  {Tr::tr("Orders"), orders > 0 ? QLocale().toString(orders)
                                                : Tr::tr("None here has this address. Check it.")},
                  {Tr::tr("Removed"),
                   Tr::tr("Name, email, phone, addresses, card digits, tracking numbers, the "
                          "store's replies, and the notes on these orders")},
                  {Tr::tr("Kept"), Tr::tr("Amounts, items, order numbers, keys and staff names")}},
        .warnings = {Tr::tr("This cannot be undone, and a sync does not bring them back.")},
        .button = Tr::tr("Erase customer")};
}

} // namespace

Result<ErasurePlan> ErasureService::plan(const QString &email)
{
    const Result<QString> address =
        checkMayErase(m_session.team()).and_then([&] { return typedEmail(email); });
    if (!address) {
        return failureOf(address);
    }
    ErasurePlan plan{{.uid = QUuid::createUuid().toString(QUuid::Id128),
                      .digest = digestOfEmail(*address),
                      .actor = m_session.options().actor},
                     {.email = *address}};
    QString name;
    const auto addOrdersOf = [&](OpenStore *store) {
        QList<OrderId> &ids = plan.erasure.orders[store->profile().id];
        return store->orders.ofCustomer(*address).and_then([&](const QList<Order> &orders) {
            for (const Order &order : orders) {
                name = name.isEmpty() ? order.customerName : name;
                if (!ids.contains(order.id)) {
                    ids << order.id;
                }
            }
            return checkSettled(*store, ids)
                .and_then([&] { return personalTermsOf(orders, store->orders); })
                .map([&](const QStringList &terms) {
                    plan.mentions.terms += terms;
                    return true;
                });
        });
    };
    return m_session.outbox().read([&](Sql &sql) {
        plan.erasure.orders = ordersNaming(sql, *address);
        return m_session.stores()
            .and_then([&](const QList<OpenStore *> &stores) { return mapAll(stores, addOrdersOf); })
            .map([&](const QList<bool> &) {
                plan.mentions.terms.removeDuplicates();
                // Another desk's clock may be ahead of this one.
                plan.erasure.at = std::max(m_session.environment().clock.now(),
                                           latestWritingOn(sql, plan.erasure.orders));
                plan.confirmation = questionAbout(plan, name);
                return plan;
            });
    });
}

void ErasureService::share(const ErasurePlan &plan, const Consent &consent, QObject *context,
                           const Callback<void> &done)
{
    const Result<QJsonObject> request =
        agreementBy(consent, plan.confirmation).and_then([&](const Agreement &) {
            return m_session.outbox().read([&](Sql &sql) -> Result<QJsonObject> {
                return shared::requestToErase(sql, plan.erasure, plan.mentions);
            });
        });
    if (request && m_session.team().membership()) {
        m_session.team().ask(*request, context, withoutAnswer(done));
    } else {
        done(request.map([](const QJsonObject &) {}));
    }
}

Result<Status> ErasureService::carryOut(const ErasurePlan &plan, const Consent &consent)
{
    const QString &dataDir = m_session.options().dataDir;
    const int orders = int(plan.erasure.orderCount());
    return agreementBy(consent, plan.confirmation)
        .and_then([&](const Agreement &) {
            return m_session.outbox().write([&](Sql &sql) -> Result<void> {
                erasures::record(sql, plan.erasure);
                scrubOutbox(sql, plan.erasure, plan.mentions);
                return {};
            });
        })
        .and_then([&] {
            return finishErasures(dataDir, m_session.environment().clock)
                .map_error([](Error error) {
                    error.message += ' '
                                     + Tr::tr("The erasure is recorded, and the portal will try "
                                              "again to finish it.");
                    return error;
                });
        })
        .map([&] {
            const QString remains =
                whatRemainsText(dataDir, m_session.team().membership().has_value());
            return orders > 0
                       ? Status{Tr::tr("The customer is erased from %Ln order(s)", nullptr, orders),
                                Tone::Good, remains}
                       : Status{Tr::tr("No order here has that address"), Tone::Attention,
                                Tr::tr("An earlier one that turns up is erased as it arrives. %1")
                                    .arg(remains)};
        });
}

} // namespace portal
