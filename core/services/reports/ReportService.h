#pragma once

#include "core/reports/Reconciliation.h"
#include "core/reports/Report.h"
#include "core/sheets/SheetWriter.h"

namespace portal {

class Session;
struct OpenStore;

/// A store's books. They read the whole outbox, so a window asks for them aside.
class ReportService final
{
public:
    ReportService(Session &session, OpenStore &store) : m_session(session), m_store(store) {}

    Result<Report> totals(const DayRange &days);

    /// Against the local copy as it is. Fails while that has never been filled.
    Result<Reconciliation> reconcile(const DayRange &days);

    // These write a .csv or .xlsx file, and return its number of rows.
    Result<qint64> exportOperations(const SheetTarget &target, const DayRange &days);
    /// A row for each line of their histories, and of the team's log.
    Result<qint64> exportSteps(const SheetTarget &target, const DayRange &days);
    static Result<qint64> exportDifferences(const SheetTarget &target, const Reconciliation &found);

    /// Whether that could write there, for asking before the work is done.
    static Result<void> checkDifferencesTarget(const SheetTarget &target);

private:
    Session &m_session;
    OpenStore &m_store;
};

/// "412 agree; 3 differences", with what was compared.
Status reconciliationStatus(const Reconciliation &found);

/// Each currency's total here and in the store.
QList<LabelledText> totalsOf(const Reconciliation &found);

/// Its order, its kind, the amounts here, there and charged, and its message.
QStringList cellsOf(const Difference &difference);

/// "Wrote 412 rows to FILE."
QString writtenText(const QString &path, qint64 rows);
Status writingStatus(const QString &path, const Result<qint64> &rows);

} // namespace portal
