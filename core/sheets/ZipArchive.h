#pragma once

#include <QIODevice>

namespace portal {

/// A zip file, as a device that reads one of its entries at a time.
class ZipArchive final : public QIODevice
{
public:
    explicit ZipArchive(const QString &path);
    ~ZipArchive() override;
    Q_DISABLE_COPY_MOVE(ZipArchive)

    /// As the archive states it. No entry gives more than is stated for it.
    double unpackedSize();

    bool openEntry(const QString &name);

    bool isSequential() const override { return true; }

protected:
    qint64 readData(char *data, qint64 size) override;
    qint64 writeData(const char * /*data*/, qint64 /*size*/) override { return -1; }

private:
    void *m_archive;
};

} // namespace portal
