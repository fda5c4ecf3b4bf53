#include "core/sheets/xlsx/ZipArchive.h"

#include <QFile>

#include <array>
#include <minizip/unzip.h>

namespace portal {

ZipArchive::ZipArchive(const QString &path)
    : m_archive(unzOpen64(QFile::encodeName(path).constData()))
{}

ZipArchive::~ZipArchive()
{
    unzClose(m_archive);
}

double ZipArchive::unpackedSize()
{
    double total = 0; // Stated sizes can overflow any integer.
    for (int found = unzGoToFirstFile(m_archive); found == UNZ_OK;
         found = unzGoToNextFile(m_archive)) {
        unz_file_info64 entry{};
        unzGetCurrentFileInfo64(m_archive, &entry, nullptr, 0, nullptr, 0, nullptr, 0);
        total += double(entry.uncompressed_size);
    }
    return total;
}

bool ZipArchive::openEntry(const QString &name)
{
    constexpr int inAnyCase = 2;
    close();
    const auto locate = [this](const QString &spelling) {
        return unzLocateFile(m_archive, qUtf8Printable(spelling), inAnyCase) == UNZ_OK;
    };
    return (locate(name) || locate(QString(name).replace('/', '\\')))
           && unzOpenCurrentFile(m_archive) == UNZ_OK && open(ReadOnly);
}

QStringList ZipArchive::entryNames()
{
    QStringList names;
    for (int found = unzGoToFirstFile(m_archive); found == UNZ_OK;
         found = unzGoToNextFile(m_archive)) {
        std::array<char, 256> name{};
        unzGetCurrentFileInfo64(m_archive, nullptr, name.data(), name.size() - 1, nullptr, 0,
                                nullptr, 0);
        names << QString::fromUtf8(name.data());
    }
    return names;
}

qint64 ZipArchive::readData(char *data, qint64 size)
{
    constexpr qint64 mostAtOnce = 1 << 20;
    const int read = unzReadCurrentFile(m_archive, data, unsigned(std::min(size, mostAtOnce)));
    // The checksum is compared on closing, so the last piece is withheld if it fails.
    const bool isSpoilt =
        read > 0 && unzeof(m_archive) == 1 && unzCloseCurrentFile(m_archive) != UNZ_OK;
    m_allowance -= std::max(read, 0);
    return read < 0 || isSpoilt || hasExceededAllowance() ? -1 : read;
}

} // namespace portal
