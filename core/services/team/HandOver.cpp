#include "core/services/team/HandOver.h"

#include "core/base/Text.h"
#include "core/domain/rules/TeamRules.h"
#include "core/services/team/TeamService.h"
#include "core/session/Session.h"
#include "core/text/OperationText.h"

namespace portal {

Result<void> HandOver::check(const QList<Operation> &operations)
{
    const Member me = m_session.team().me();
    for (const Operation &operation : operations) {
        if (!operation.isCopy || mayTakeOver(operation, me)) {
            continue;
        }
        return failure(ErrorCode::Refused,
                       mayTakeOver(operation, {.role = Role::Manager})
                           ? Tr::tr("%1 has it in hand. Only a manager, or whoever asked for it, "
                                    "can take it over or decide on it.")
                                 .arg(operation.desk)
                           : Tr::tr("%1 is settled, and stands at \"%2\".")
                                 .arg(titleOf(operation), operationStatus(operation).label));
    }
    return {};
}

Result<Confirmation> HandOver::confirmation(const QList<Operation> &operations)
{
    return requireTeam(m_session).and_then([&] { return check(operations); }).map([&] {
        Confirmation text{
            .question = Tr::tr("Take over %Ln operation(s)?", nullptr, int(operations.size())),
            .warnings = {Tr::tr("This desk then sends whatever is waiting to be sent, and the "
                                "other desk sends nothing more of it.")},
            .button = Tr::tr("Take over")};
        for (const Operation &operation : operations) {
            QStringList details{titleOf(operation), amountText(operation),
                                operationStatus(operation).label};
            details.removeAll(QString());
            text.facts.append({operation.desk, details.join(", ")});
        }
        return text;
    });
}

void HandOver::takeOver(const QList<Operation> &operations, QObject *context,
                        const Callback<void> &done)
{
    const QString store =
        m_session.team().teamStoreOf(m_store.profile().id).value_or(TeamStore()).uid;
    QJsonArray subjects;
    for (const Operation &operation : operations) {
        if (operation.isCopy) {
            subjects << outgoing::subjectOf(operation, store);
        }
    }
    if (const Result<void> allowed = check(operations); !allowed || subjects.isEmpty()) {
        done(allowed);
    } else {
        m_session.team().ask({{"verb", "take_over"}, {"operations", subjects}}, context,
                             withoutAnswer(done));
    }
}

} // namespace portal
