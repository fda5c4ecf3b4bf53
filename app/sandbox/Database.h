#pragma once

#include <QJsonDocument>
#include <QSqlDatabase>
#include <QSqlQuery>

#include <map>

namespace sandbox {

/// The sandbox's SQLite file. Any failure throws: a test server that cannot keep its books has
/// nothing useful left to do.
class Database final
{
public:
    explicit Database(const QString &path);

    QSqlQuery &run(const QString &statement, const QVariantList &values = {});
    QVariant value(const QString &statement, const QVariantList &values = {});
    QJsonDocument json(const QString &statement, const QVariantList &values = {});

    template<typename Work>
    auto inTransaction(Work work)
    {
        run("BEGIN IMMEDIATE");
        auto result = work();
        run("COMMIT");
        return result;
    }

private:
    QSqlDatabase m_connection;
    std::map<QString, QSqlQuery> m_prepared;
};

template<typename Json>
QString toText(const Json &json)
{
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

} // namespace sandbox
