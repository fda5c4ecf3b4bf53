// Through QtKeychain, whose fallback to a plain file is never turned on. It serves only the thread
// that used it first.

#include "app/platform/Keychain.h"

#include <qt6keychain/keychain.h>

namespace portal {
namespace {

/// The job deletes itself when it has finished.
void start(QKeychain::Job *job, const QString &name, QObject *context, Callback<void> done)
{
    job->setKey(name);
    QObject::connect(job, &QKeychain::Job::finished, context, [job, done = std::move(done)] {
        if (job->error() == QKeychain::NoError || job->error() == QKeychain::EntryNotFound) {
            done({});
        } else {
            done(keychainFailure(job->errorString()));
        }
    });
    job->start();
}

} // namespace

void Keychain::read(const QString &name, QObject *context, Callback<QString> done)
{
    auto *job = new QKeychain::ReadPasswordJob(keychainService);
    start(job, name, context, [job, done = std::move(done)](const Result<void> &result) {
        done(result.map([job] { return job->textData(); }));
    });
}

void Keychain::write(const QString &name, const QString &secret, QObject *context,
                     Callback<void> done)
{
    auto *job = new QKeychain::WritePasswordJob(keychainService);
    job->setTextData(secret);
    start(job, name, context, std::move(done));
}

void Keychain::remove(const QString &name, QObject *context, Callback<void> done)
{
    start(new QKeychain::DeletePasswordJob(keychainService), name, context, std::move(done));
}

} // namespace portal
