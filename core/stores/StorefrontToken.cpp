#include "core/stores/StorefrontToken.h"

#include "core/stores/StoreInput.h"

namespace portal {

StorefrontToken::StorefrontToken(const StoreProfile &profile, Environment &environment)
    : m_profile(profile), m_environment(environment)
{}

void StorefrontToken::whenKnown(QObject *context, Callback<QString> done)
{
    if (!m_token && !m_fetch) {
        fetch();
    }
    if (const std::optional<Result<QString>> token = m_token) {
        done(*token);
        return;
    }
    connect(
        this, &StorefrontToken::fetched, context,
        [this, context, done = std::move(done)] { whenKnown(context, done); },
        Qt::SingleShotConnection);
}

std::optional<Error> StorefrontToken::obstacle() const
{
    return m_token ? errorOf(*m_token) : std::nullopt;
}

Result<void> StorefrontToken::checkTenant() const
{
    if (!m_profile.tenant.isEmpty()) {
        return {};
    }
    return failure(ErrorCode::NoCredential,
                   tr("Returns and reorders need the store's tenant and its storefront token, and "
                      "\"%1\" has no tenant. %2")
                       .arg(m_profile.name, adviceFor(Remedy::SetTenant, m_environment.surface)));
}

void StorefrontToken::setForThisRun(const QString &token)
{
    m_forThisRun = token;
    forget();
}

void StorefrontToken::noteRefused(int httpStatus)
{
    m_token =
        failure(ErrorCode::StoreUnavailable,
                tr("The store did not accept the storefront token for the tenant \"%1\" (HTTP "
                   "%2), so returns and reorders wait. Check that the tenant is right. %3")
                    .arg(m_profile.tenant, QString::number(httpStatus),
                         adviceFor(Remedy::SetToken, m_environment.surface)));
}

void StorefrontToken::forget()
{
    const bool isAwaited = m_fetch && !m_token;
    m_token.reset();
    m_fetch.reset();
    if (isAwaited) {
        fetch();
    }
}

void StorefrontToken::fetch()
{
    m_fetch = std::make_unique<QObject>();
    const auto take = [this](const Result<QString> &stored) {
        m_token = checkTenant().and_then([&] { return usable(stored); });
        emit fetched();
    };
    if (m_forThisRun.isEmpty() && checkTenant()) {
        m_environment.secrets.read(storefrontTokenEntry(m_profile.uid), m_fetch.get(), take);
    } else {
        take(m_forThisRun);
    }
}

Result<QString> StorefrontToken::usable(const Result<QString> &stored) const
{
    if (stored && !stored->isEmpty()) {
        return parseStorefrontToken(*stored);
    }
    return failure(
        ErrorCode::NoCredential,
        tr("Returns and reorders need the storefront token of \"%1\", and there is "
           "none. %2")
            .arg(m_profile.name, (stored ? QString() : stored.error().message + ' ')
                                     + adviceFor(Remedy::SetToken, m_environment.surface)));
}

Problem tokenProblem(const Error &obstacle)
{
    return {obstacle.code == ErrorCode::NoCredential ? "no_storefront_token" : "unauthorized",
            Message::verbatim(obstacle.message)};
}

tl::unexpected<ReadFailure> heldForToken(const Error &obstacle)
{
    return tl::unexpected(ReadFailure{ReadFault::StorePaused, tokenProblem(obstacle)});
}

} // namespace portal
