#pragma once

#include <QVariant>

namespace portal {

/// One row of a query's result.
class Record final
{
public:
    Record() = default;
    Record(const QByteArrayList &names, QVariantList values)
        : m_names(names), m_values(std::move(values))
    {}

    int count() const { return int(m_values.size()); }

    // Null where there is no such column.
    QVariant value(int column) const { return m_values.value(column); }
    QVariant value(const char *name) const
    {
        return m_values.value(m_names.indexOf(QByteArrayView(name)));
    }

private:
    QByteArrayList m_names;
    QVariantList m_values;
};

} // namespace portal
