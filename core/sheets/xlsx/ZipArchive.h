#pragma once

#include <QIODevice>

#include <limits>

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

    /// `name` has forward slashes. Some writers store backslashes, and those are found too.
    bool openEntry(const QString &name);
    QStringList entryNames();

    /// Reading fails once it has given so many more bytes, so that no parser can hoard an entry.
    void allow(qint64 bytes) { m_allowance = bytes; }
    bool hasExceededAllowance() const { return m_allowance < 0; }

    bool isSequential() const override { return true; }

protected:
    qint64 readData(char *data, qint64 size) override;
    qint64 writeData(const char * /*data*/, qint64 /*size*/) override { return -1; }

private:
    void *m_archive;
    qint64 m_allowance = std::numeric_limits<qint64>::max();
};

} // namespace portal
