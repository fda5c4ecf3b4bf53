#pragma once

#include "core/domain/order/OrderStage.h"
#include "core/sheets/Layout.h"

namespace portal {

/// One thing in an export's row that bears on whether its order may be paid back.
struct StatusSign
{
    QString word; ///< a status, or the heading of a column in which the row has something
    OrderStage stage = OrderStage::Open;
    int column = 0;
    bool isHeading = false;
    bool isBuiltIn = true; ///< otherwise only a person can say what it means
};

/// Finds such signs in the status columns, and in every column that no field has taken. With no
/// order reads, nothing else would stop a second payment.
class StatusSigns final
{
public:
    StatusSigns() = default;
    StatusSigns(const Layout &layout, const QList<int> &statusColumns,
                const QList<int> &unmatchedColumns, StatusMeanings meanings);

    QList<StatusSign> signsIn(const QStringList &cells) const;
    /// False for a column in which an unknown word would go unnoticed.
    bool readsEveryCellOf(int column) const;

private:
    enum class Kind {
        Status,
        PaymentStatus,
        IsPaid,
        Telling, ///< its heading may speak of money that went back
        Other,   ///< only some of its cells may
    };

    struct Column
    {
        int index;
        QString name;
        Kind kind;
        mutable QHash<QString, std::optional<StatusSign>> known; ///< most cells repeat
    };

    /// Nothing for a column of names, comments or the like.
    static std::optional<Kind> kindOfColumn(const QString &name, bool isStatus,
                                            bool isInShopExport);
    std::optional<StatusSign> signOf(const Column &column, const QString &cell) const;
    StatusSign explained(StatusSign sign, OrderStage usual = OrderStage::Unknown) const;

    QList<Column> m_columns;
    StatusMeanings m_meanings;
};

/// An order's rows and columns can disagree. The sign that says most was paid back counts.
StatusSign gravestOf(const QList<StatusSign> &signs);

} // namespace portal
