#include "core/team/ClaimCalls.h"

#include "core/storage/Database.h"
#include "core/team/Outgoing.h"

namespace portal {

namespace {

QString fieldFor(ClaimCalls::Kind kind)
{
    return kind == ClaimCalls::Kind::Claim ? "claim" : "acknowledge";
}

/// Only an answer that is there, and names no refusal, is a yes.
std::optional<TeamClaims::Refusal> refusalIn(const QJsonValue &answer)
{
    using enum TeamClaims::Refusal::Kind;
    if (answer.isObject() && answer["refusal"].isUndefined()) {
        return std::nullopt;
    }
    const Action other = fromName<Action>(answer["action"].toString()).value_or(Action::Refund);
    if (answer["refusal"] == "busy") {
        return TeamClaims::Refusal{OrderBusy,
                                   {"order_claimed", Message(MessageId::OrderClaimedInTeam, other,
                                                             answer["asked_by"].toString())}};
    }
    if (answer["refusal"] == "both_in_doubt") {
        return TeamClaims::Refusal{
            PaidAnotherWay,
            {paidAnotherWayCode,
             Message(MessageId::OtherRequestInDoubt, other, answer["asked_by"].toString())}};
    }
    if (answer["refusal"] == "paid") {
        return TeamClaims::Refusal{
            PaidAnotherWay, {paidAnotherWayCode, Message(MessageId::PaidBackAlready, other)}};
    }
    return TeamClaims::Refusal{NotNow};
}

} // namespace

void ClaimCalls::ask(Kind kind, const Operation &operation, const QString &storeUid,
                     QObject *context, const TeamClaims::Answer &done)
{
    m_waiting.append({kind, operation, storeUid, context, done});
    if (m_waiting.size() == 1) {
        m_channel.call(
            this, [this](const Membership &membership) { return takeWaiting(membership); },
            [this](const Result<TeamAnswer> &reply) { answer(reply); });
    }
}

Result<QJsonObject> ClaimCalls::takeWaiting(const Membership &membership)
{
    const QList<Question> &asked = m_asked.emplace(std::exchange(m_waiting, {}));
    return m_outbox.read([&](Sql &sql) -> Result<QJsonObject> {
        QMap<QString, QJsonArray> lists;
        for (const Question &question : asked) {
            const Operation &operation = question.operation;
            QJsonObject subject = outgoing::subjectOf(operation, question.storeUid);
            subject["attempts"] = operation.attempts;
            subject["claim"] = operation.claim;
            lists[fieldFor(question.kind)] << subject;
            // The database must judge the operation as it is now, with its latest amount.
            if (const auto latest = question.kind == Kind::Claim
                                        ? outgoing::publicationOf(sql, operation.id, membership)
                                        : std::nullopt) {
                lists["publish"] << latest->entry;
            }
        }
        QJsonObject request{{"verb", "work"}};
        for (const auto &[name, list] : lists.asKeyValueRange()) {
            request[name] = list;
        }
        return request;
    });
}

void ClaimCalls::answer(const Result<TeamAnswer> &reply)
{
    // A call can fail before its request has been written.
    const QList<Question> asked =
        m_asked ? *std::exchange(m_asked, std::nullopt) : std::exchange(m_waiting, {});
    const QJsonObject body = reply ? reply->body : QJsonObject();
    const bool isAllPublished =
        std::ranges::none_of(body["publish"].toArray(),
                             [](const QJsonValue &each) { return each["is_refused"].toBool(); });

    QMap<Kind, int> places;
    for (const Question &question : asked) {
        std::optional<TeamClaims::Refusal> refusal =
            refusalIn(body[fieldFor(question.kind)][places[question.kind]++]);
        if (!isAllPublished && question.kind == Kind::Claim) {
            refusal = TeamClaims::Refusal();
        }
        if (reply && refusal && refusal->kind == TeamClaims::Refusal::Kind::NotNow) {
            emit foundOutdated(question.operation.id);
        }
        if (question.context) {
            question.done(refusal);
        }
    }
}

} // namespace portal
