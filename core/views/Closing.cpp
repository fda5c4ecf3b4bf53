#include "core/views/Closing.h"

#include "core/base/Text.h"

namespace portal {

bool canSendUnattended(const QList<Overview> &stores)
{
    return std::ranges::any_of(stores, [](const Overview &store) {
        const Gate gate = store.link.gate;
        return store.counts.inHand() > 0 && !store.link.holdsAllWork
               && (gate == Gate::Open || gate == Gate::Waiting || gate == Gate::FetchingKey);
    });
}

std::optional<Confirmation> confirmationForQuitting(const QList<Overview> &stores)
{
    Confirmation text{.question = Tr::tr("Quit with unsettled work?"), .button = Tr::tr("Quit")};
    bool forgetsKey = false;
    for (const Overview &store : stores) {
        if (store.counts.total() > 0) {
            text.facts.append({store.profile.name, toText(store.counts)});
            forgetsKey = forgetsKey || store.link.keySource == KeySource::Memory;
        }
    }
    if (text.facts.isEmpty()) {
        return std::nullopt;
    }
    // A new process ends a pause for a refused key or a redirect, though not a person's.
    const bool isTriedAgain = std::ranges::any_of(stores, [](const Overview &store) {
        return store.counts.inHand() > 0 && !store.profile.paused;
    });
    text.facts.append(
        {Tr::tr("If you quit"),
         isTriedAgain ? Tr::tr("All of it stays saved. What is waiting is tried again when the "
                               "portal next runs.")
                      : Tr::tr("All of it stays saved, and nothing goes out until someone resumes "
                               "it or decides.")});
    if (canSendUnattended(stores)) {
        text.facts.append(
            {Tr::tr("In the background"),
             Tr::tr("The window closes and the portal keeps sending. It tells you "
                    "when it is done, and quits. Start it again to see the window.")});
    }
    if (forgetsKey) {
        text.warnings << Tr::tr("The API key is not in a keychain. After quitting, nothing goes "
                                "out until it is entered again.");
    }
    return text;
}

Status statusAfterSendingUnattended(const SessionOverview &session)
{
    qint64 left = 0;
    for (const Overview &store : session.stores) {
        left += store.counts.total();
    }
    if (left == 0 && session.alerts.latest) {
        return notificationFor(session.alerts);
    }
    if (left == 0) {
        return {Tr::tr("Merchant Portal has finished sending"), Tone::Good,
                Tr::tr("Nothing is waiting. The Outbox shows what the store answered.")};
    }
    return {Tr::tr("Merchant Portal has stopped sending"), Tone::Attention,
            Tr::tr("%Ln operations cannot go on without you.", nullptr, int(left))};
}

} // namespace portal
