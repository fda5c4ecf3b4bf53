#include "core/stores/Keychain.h"

#include "core/base/Text.h"

#include <qt6keychain/keychain.h>

namespace portal {
namespace {

constexpr QLatin1String service("merchant-portal");

/// The job deletes itself when it has finished.
void start(QKeychain::Job *job, const QString &name, QObject *context, Callback<void> done)
{
    job->setKey(name);
    QObject::connect(job, &QKeychain::Job::finished, context, [job, done = std::move(done)] {
        if (job->error() == QKeychain::NoError || job->error() == QKeychain::EntryNotFound) {
            done({});
        } else {
            done(failure(ErrorCode::NoCredential,
                         Tr::tr("The system keychain is not available (%1).")
                             .arg(job->errorString().simplified())));
        }
    });
    job->start();
}

} // namespace

void Keychain::read(const QString &name, QObject *context, Callback<QString> done)
{
    auto *job = new QKeychain::ReadPasswordJob(service);
    start(job, name, context, [job, done = std::move(done)](const Result<void> &result) {
        done(result.map([job] { return job->textData(); }));
    });
}

void Keychain::write(const QString &name, const QString &secret, QObject *context,
                     Callback<void> done)
{
    auto *job = new QKeychain::WritePasswordJob(service);
    job->setTextData(secret);
    start(job, name, context, std::move(done));
}

void Keychain::remove(const QString &name, QObject *context, Callback<void> done)
{
    start(new QKeychain::DeletePasswordJob(service), name, context, std::move(done));
}

} // namespace portal
