#pragma once

#include "core/services/reports/ReportService.h"

#include <QFrame>
#include <QLabel>

namespace portal::ui {

class FactTable;
class Notice;
class Table;

/// What reconciling found, row by row.
class DifferencesView final : public QFrame
{
    Q_OBJECT

public:
    DifferencesView();

    /// `caveat`, unless empty, says why the store's orders could not be updated first.
    void setFound(const Reconciliation &found, const QString &caveat);
    const Reconciliation &found() const { return m_found; }

signals:
    void exportChosen();
    void againChosen();

private:
    Reconciliation m_found;
    Notice *m_result;
    FactTable *m_totals;
    Table *m_table;
};

} // namespace portal::ui
