#include "core/backends/flightdeck/FlightdeckKind.h"

#include "core/base/Text.h"

namespace portal::flightdeck {

namespace {

Result<QString> parseHeaderName(const QString &text)
{
    static const QRegularExpression name(
        R"(\A(?!(host|accept|connection|content-.*|transfer-encoding|idempotency-key|)"
        R"(x-storefront-token)\z)[a-z0-9_-]{1,64}\z)",
        QRegularExpression::CaseInsensitiveOption);
    if (!name.match(text.trimmed()).hasMatch()) {
        return failure(ErrorCode::InvalidInput,
                       Tr::tr("That header cannot carry the API key. Give its name alone, in "
                              "letters, digits and -, as in X-Api-Key."));
    }
    return text.trimmed();
}

Result<QString> parseTenant(const QString &text)
{
    // Dots alone would be a step within the path.
    static const QRegularExpression tenant(R"(\A(?!\.+\z)\P{Cc}{1,128}\z)");
    if (!tenant.match(text.trimmed()).hasMatch()) {
        return failure(ErrorCode::InvalidInput,
                       Tr::tr("A tenant is one line of 1 to 128 characters. Copy its reference "
                              "from the store."));
    }
    return text.trimmed();
}

QList<Setting> settings()
{
    return {{.name = keyHeaderSetting,
             .label = Message::own(QT_TRANSLATE_NOOP("Portal", "Key header")),
             .example = Message::verbatim("Authorization"),
             .help = Message::own(
                 QT_TRANSLATE_NOOP("Portal", "The header for the API key, if not Authorization.")),
             .parse = parseHeaderName},
            {.name = "tenant",
             .label = Message::own(QT_TRANSLATE_NOOP("Portal", "Tenant")),
             .example = Message::own(QT_TRANSLATE_NOOP("Portal", "For returns and reorders")),
             .help = Message::own(
                 QT_TRANSLATE_NOOP("Portal", "Its tenant, which returns and reorders need.")),
             .parse = parseTenant,
             .namesAccount = true}};
}

Secret storefrontToken()
{
    return {
        .name = storefrontTokenName,
        .command = "set-token",
        .label = Message::own(QT_TRANSLATE_NOOP("Portal", "Storefront token")),
        .help = Message::own(QT_TRANSLATE_NOOP(
            "Portal", "The same for the storefront token, which returns and reorders need.")),
        .needsSetting = "tenant",
        .whenMissing = Message::own(QT_TRANSLATE_NOOP(
            "Portal", "Returns and reorders need the store's tenant and its storefront token.")),
        .whenRefused = Message::own(
            QT_TRANSLATE_NOOP("Portal", "The store did not accept the storefront token, so returns "
                                        "and reorders wait. Check that the tenant is right."))};
}

QMap<Action, ActionSupport> actions()
{
    // None pays only the remainder: whether the server stops one way of paying back after another
    // is not known.
    using enum RetryClass;
    return {
        {Action::Refund, {{ServerKeyed}}},
        {Action::Cancel, {{ServerKeyed}}},
        {Action::Return, {{SendOnce}, storefrontTokenName}},
        {Action::Receive, {{CallerKeyed}, storefrontTokenName}},
        {Action::Reorder, {{CallerKeyed}, storefrontTokenName}},
        {Action::AddProduct, {{Convergent}}},
        {Action::AddVariant, {{Convergent}}},
        {Action::AddCollection, {{Convergent}}},
    };
}

} // namespace

StoreKind storeKind()
{
    return {.name = "flightdeck",
            .title = "Flightdeck",
            .needs = Message::own(QT_TRANSLATE_NOOP(
                "Portal", "You need the address of its Flightdeck API and a merchant key.")),
            .settings = settings(),
            .otherSecrets = {storefrontToken()},
            .actions = actions(),
            .worksWithoutReads = true,
            .namesCards = true};
}

} // namespace portal::flightdeck
