#include "app/platform/Keychain.h"

#include <qt_windows.h>
#include <wincred.h>

namespace portal {
namespace {

std::wstring targetFor(const QString &name)
{
    return (keychainService + '/' + name).toStdWString();
}

/// Of the call that has just been made. A missing entry is no failure.
Result<void> resultOf(BOOL hasSucceeded)
{
    const DWORD error = GetLastError();
    if (hasSucceeded || error == ERROR_NOT_FOUND) {
        return {};
    }
    return keychainFailure(qt_error_string(int(error)));
}

template<typename T>
void answerLater(QObject *context, Callback<T> done, const Result<T> &result)
{
    QMetaObject::invokeMethod(
        context, [done = std::move(done), result] { done(result); }, Qt::QueuedConnection);
}

} // namespace

void Keychain::read(const QString &name, QObject *context, Callback<QString> done)
{
    const std::wstring target = targetFor(name);
    CREDENTIALW *entry = nullptr;
    const Result<void> found = resultOf(CredReadW(target.c_str(), CRED_TYPE_GENERIC, 0, &entry));
    QString secret;
    if (entry) {
        // UTF-16, as Windows' own Credential Manager writes it.
        secret = QString::fromWCharArray(reinterpret_cast<const wchar_t *>(entry->CredentialBlob),
                                         qsizetype(entry->CredentialBlobSize / sizeof(wchar_t)));
        CredFree(entry);
    }
    answerLater(context, std::move(done), found.map([&] { return secret; }));
}

void Keychain::write(const QString &name, const QString &secret, QObject *context,
                     Callback<void> done)
{
    std::wstring target = targetFor(name);
    std::wstring user = QString(keychainService).toStdWString();
    std::wstring text = secret.toStdWString();
    CREDENTIALW entry{.Type = CRED_TYPE_GENERIC,
                      .TargetName = target.data(),
                      .CredentialBlobSize = DWORD(text.size() * sizeof(wchar_t)),
                      .CredentialBlob = reinterpret_cast<BYTE *>(text.data()),
                      // This user's alone, and it does not roam to their other computers.
                      .Persist = CRED_PERSIST_LOCAL_MACHINE,
                      .UserName = user.data()};
    const Result<void> written = resultOf(CredWriteW(&entry, 0));
    answerLater(context, std::move(done), written);
}

void Keychain::remove(const QString &name, QObject *context, Callback<void> done)
{
    const std::wstring target = targetFor(name);
    const Result<void> removed = resultOf(CredDeleteW(target.c_str(), CRED_TYPE_GENERIC, 0));
    answerLater(context, std::move(done), removed);
}

} // namespace portal
