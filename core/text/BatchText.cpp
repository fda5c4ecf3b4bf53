#include "core/text/BatchText.h"

#include "core/base/Text.h"
#include "core/text/MessageText.h"
#include "core/text/OperationText.h"

using namespace std::chrono_literals;

namespace portal {

Status verdictStatus(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Ready:
        return {Tr::tr("Ready"), Tone::Good};
    case Verdict::Duplicate:
        return {Tr::tr("Duplicate"), Tone::Repeat};
    case Verdict::Done:
        return {Tr::tr("Done before"), Tone::Repeat};
    case Verdict::NotFound:
        return {Tr::tr("Not found"), Tone::Attention};
    case Verdict::Blocked:
        return {Tr::tr("Blocked"), Tone::Bad};
    case Verdict::Invalid:
        return {Tr::tr("Invalid"), Tone::Bad};
    case Verdict::LeftOut:
        return {Tr::tr("Left out"), Tone::Neutral};
    case Verdict::Combined:
        return {Tr::tr("Combined"), Tone::Good};
    }
    Q_UNREACHABLE();
}

QString titleOf(const Batch &batch)
{
    const int orders = int(batch.orders);
    return (batch.action == Action::Refund
                ? Tr::tr("Batch %1: refund of %Ln order(s)", nullptr, orders)
                : Tr::tr("Batch %1: cancellation of %Ln order(s)", nullptr, orders))
        .arg(qint64(batch.id));
}

Status batchStatus(const Batch &batch, const LinkStatus &link)
{
    const OutboxCounts &left = batch.unsettled;
    if (batch.isStopped && left.inHand() + left.paused > 0) {
        return {Tr::tr("Stopping"), Tone::Waiting,
                Tr::tr("Some may have reached the store. The portal is reading their orders, and "
                       "sends nothing more.")};
    }
    if (left.inHand() > 0 && link.unreachable) {
        return {Tr::tr("Waiting"), Tone::Waiting,
                Tr::tr("The store cannot be reached. It is all saved, and goes on when the store "
                       "is back.")};
    }
    if (left.inHand() > 0 && link.gate != Gate::Open && link.gate != Gate::FetchingKey) {
        return {Tr::tr("Waiting"), Tone::Waiting, toText(link.problem)};
    }

    if (left.inHand() > 0 && left.paused == 0) {
        return {Tr::tr("Running"), Tone::Waiting,
                Tr::tr("It is saved, and carries on after a crash or a restart.")};
    }
    if (left.paused > 0) {
        return {left.inHand() > 0 ? Tr::tr("Partly paused") : Tr::tr("Paused"), Tone::Waiting,
                Tr::tr("What is paused is not sent until someone resumes it.")};
    }
    if (left.awaitingApproval > 0) {
        return {Tr::tr("Needs approval"), Tone::Waiting,
                Tr::tr("A manager approves or declines it as a whole.")};
    }
    if (left.inReview > 0) {
        return {Tr::tr("Needs you"), Tone::Attention,
                Tr::tr("What is left waits for a decision in the outbox.")};
    }
    if (batch.payoutsFailed > 0) {
        return {Tr::tr("Needs you"), Tone::Attention,
                Tr::tr("The store accepted some, and their payouts have failed.")};
    }
    if (batch.payoutsPending > 0) {
        return {Tr::tr("Waiting"), Tone::Waiting,
                Tr::tr("Nothing is left to send, and some payouts are still pending.")};
    }
    if (batch.isStopped) {
        return {Tr::tr("Stopped"), Tone::Neutral, Tr::tr("What had not been sent was taken back.")};
    }
    if (batch.orders == 0) {
        return {Tr::tr("Nothing new"), batch.problemRows > 0 ? Tone::Attention : Tone::Neutral,
                Tr::tr("No row was ready, so this batch pays nothing. What was asked for before is "
                       "in the outbox.")};
    }
    if (batch.succeeded < batch.orders || batch.problemRows > 0) {
        return {Tr::tr("Partly done"), Tone::Attention,
                Tr::tr("Nothing is left to send, and some rows did not go through.")};
    }
    // The earlier requests may be paused or refused, so the list as a whole is not called done.
    if (batch.askedBefore > 0) {
        return {Tr::tr("New rows done"), Tone::Neutral,
                Tr::tr("Other rows had been asked for before. The outbox shows how they stand.")};
    }
    return {Tr::tr("Done"), Tone::Good, Tr::tr("Nothing is left to send.")};
}

QString progressText(const Batch &batch, const LinkStatus &link)
{
    QStringList parts{Tr::tr("%L1 of %L2 gone through").arg(batch.succeeded).arg(batch.orders)};
    if (batch.refused > 0) {
        parts << Tr::tr("%L1 refused").arg(batch.refused);
    }
    if (batch.takenBack > 0) {
        parts << Tr::tr("%L1 taken back").arg(batch.takenBack);
    }
    if (batch.timeLeft && !link.unreachable && link.gate == Gate::Open) {
        const Duration left = *batch.timeLeft;
        parts << (left < 55s ? Tr::tr("about %1 s left").arg((left / 5s + 1) * 5)
                             : Tr::tr("about %1 min left").arg((left + 30s) / 1min));
    }
    return parts.join("; ");
}

QList<LabelledText> countsOf(const Batch &batch)
{
    const qint64 askedAgain = batch.settled() - batch.succeeded - batch.payoutsPending
                              - batch.payoutsFailed - batch.refused - batch.takenBack;
    QList<LabelledText> lines;
    for (const auto &[label, count] :
         {std::pair(Tr::tr("Gone through"), batch.succeeded),
          {Tr::tr("Waiting to send"), batch.unsettled.waiting},
          {Tr::tr("Being checked"), batch.unsettled.checking},
          {Tr::tr("Paused"), batch.unsettled.paused},
          {Tr::tr("Waiting for approval"), batch.unsettled.awaitingApproval},
          {Tr::tr("Need you"), batch.unsettled.inReview},
          {Tr::tr("Payout pending"), batch.payoutsPending},
          {Tr::tr("Payout failed"), batch.payoutsFailed},
          {Tr::tr("Refused"), batch.refused},
          {Tr::tr("Taken back"), batch.takenBack},
          {Tr::tr("Not paid here, and asked for again since"), askedAgain},
          {Tr::tr("Asked for before, so not in this batch"), batch.askedBefore},
          {Tr::tr("Rows not found, blocked or invalid"), batch.problemRows}}) {
        if (count > 0) {
            lines.append({label, QLocale().toString(count)});
        }
    }
    return lines;
}

} // namespace portal
