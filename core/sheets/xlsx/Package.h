#pragma once

#include "core/sheets/Sheet.h"
#include "core/sheets/xlsx/ZipArchive.h"

#include <QXmlStreamReader>

#include <functional>

namespace portal {

/// The zip of XML parts that an .xlsx file is. What is wrong with it is told to the builder.
class Package final
{
public:
    struct Link
    {
        QString type; ///< the last word of its address, such as "worksheet"
        QString part;
    };

    Package(const QString &path, SheetBuilder &builder) : m_archive(path), m_builder(builder) {}

    double unpackedSize() { return m_archive.unpackedSize(); }
    QStringList parts() { return m_archive.entryNames(); }
    bool has(const QString &part) { return m_archive.openEntry(part); }

    /// The parts that one refers to, by the id of each link. An empty name is the package itself.
    QMap<QString, Link> linksOf(const QString &part);

    /// `take` may read on to the end of its element, which must be no larger than a cell may be.
    void forEachElement(const QString &part, const std::function<void(QXmlStreamReader &)> &take);
    /// For a `take` that reads many cells: grants the next one its bytes.
    void startCell() { m_archive.allow(Sheet::mostCellBytes); }

    void refuseAsBroken();

private:
    ZipArchive m_archive;
    SheetBuilder &m_builder;
};

} // namespace portal
