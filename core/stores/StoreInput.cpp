#include "core/stores/StoreInput.h"

#include "core/base/Text.h"
#include "core/text/MessageText.h"

#include <QHostAddress>
#include <QRegularExpression>

namespace portal {
namespace {

Result<QString> parseName(const QString &text, const QString &rule)
{
    static const QRegularExpression name(R"(\A\P{Cc}{1,64}\z)");
    if (!name.match(text.trimmed()).hasMatch()) {
        return failure(ErrorCode::InvalidInput, rule);
    }
    return text.trimmed();
}

} // namespace

Result<QUrl> parseAddress(const QString &text)
{
    const auto invalid = [](const QString &message) {
        return failure(ErrorCode::InvalidInput, message);
    };
    constexpr qsizetype longest = 2000;
    QUrl url(text.trimmed(), QUrl::StrictMode);
    const bool isPlain = url.scheme() == "http";
    if (text.size() > longest || !url.isValid() || url.host().isEmpty() || url.port() == 0
        || (!isPlain && url.scheme() != "https")) {
        return invalid(Tr::tr("That is not a store address. Give it in full, as in "
                              "https://api.shop.example."));
    }
    if (!url.userInfo().isEmpty()) {
        return invalid(Tr::tr("The address holds a user name or password. Leave them out; the API "
                              "key is kept apart, in the keychain."));
    }
    if (url.hasQuery() || url.hasFragment()) {
        return invalid(Tr::tr("The address has a part after ? or #. Leave that out."));
    }
    if (url.host().endsWith('.')) {
        url.setHost(url.host().chopped(1));
    }
    if (isPlain && url.host() != "localhost" && !QHostAddress(url.host()).isLoopback()) {
        return invalid(Tr::tr("Plain http would show the API key to the network, so it is allowed "
                              "only to this computer. Use https."));
    }
    if (url.port() == (isPlain ? 80 : 443)) {
        url.setPort(-1);
    }
    url = url.adjusted(QUrl::NormalizePathSegments | QUrl::StripTrailingSlash);
    if (url.path() == "/") {
        url.setPath({});
    }
    return url;
}

Result<QString> parseStoreName(const QString &text)
{
    return parseName(text, Tr::tr("A store's name is one line of 1 to 64 characters."));
}

Result<QString> parseClerkName(const QString &text)
{
    return parseName(text, Tr::tr("Give your name, in one line of 1 to 64 characters. It is "
                                  "recorded with what you ask for."));
}

Result<QString> parseSecret(const Secret &secret, const QString &text)
{
    static const QRegularExpression oneWord(R"(\A[!-~]{1,4096}\z)");
    if (!oneWord.match(text.trimmed()).hasMatch()) {
        return failure(ErrorCode::NoCredential,
                       Tr::tr("%1: that is not one word of up to 4096 plain characters, with no "
                              "spaces. Copy it from the store again.")
                           .arg(toText(secret.label)));
    }
    return text.trimmed();
}

} // namespace portal
