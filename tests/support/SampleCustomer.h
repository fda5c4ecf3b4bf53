#pragma once

#include "tests/support/Files.h"

#include <QDir>
#include <QJsonObject>

/// A made-up customer whose details are like nothing else in a data folder.
namespace portal::test {

/// As the fields of a sandbox order.
inline QJsonObject sampleCustomer()
{
    const QJsonObject address{
        {"name", "Quilla Zedwick"}, {"line1", "7 Zedlane"}, {"postal_code", "QZ9 9ZQ"}};
    return {{"customer_name", "Quilla Zedwick"},
            {"customer_email", "quilla.zed@example.test"},
            {"customer_phone", "+1 202 555 0488"},
            {"shipping_address", address},
            {"billing_address", address}};
}

/// In lower case.
inline QByteArrayList sampleDetails()
{
    return {"quilla", "zedwick", "zedlane", "qz9 9zq", "5550488", "555 0488", "555-0488"};
}

/// "file: word" for each word in each file directly in the folder, in any letter case.
inline QStringList filesWith(const QString &folder, const QByteArrayList &words)
{
    QStringList found;
    for (const QFileInfo &file : QDir(folder).entryInfoList(QDir::Files)) {
        const QByteArray contents = contentsOf(file.filePath()).toLower();
        for (const QByteArray &word : words) {
            if (contents.contains(word)) {
                found << file.fileName() + ": " + word;
            }
        }
    }
    return found;
}

} // namespace portal::test
