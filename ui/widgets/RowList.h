#pragma once

#include "core/domain/Wording.h"

#include <QListView>

namespace portal::ui {

/// One order or operation in a list.
struct Row
{
    QString id;
    QString section; ///< shown above the first row that has it
    QString title;
    QString subtitle;
    QString amount;
    Status status;

    bool operator==(const Row &) const = default;
};

class RowModel;

/// The list of both pages.
class RowList final : public QListView
{
    Q_OBJECT

public:
    RowList(const QString &objectName, const QString &accessibleName);

    /// Keeps the same row at the top of the view, and the selection on its id. Emits nothing.
    void setRows(const QList<Row> &rows);
    const QList<Row> &rows() const;

    /// Whether the rows are a stretch from further down a longer list.
    void setContinuesAbove(bool continues) { m_continuesAbove = continues; }

    /// Selects that row now, or when it appears. Emits nothing.
    void setCurrentId(const QString &id);
    QString currentId() const { return m_currentId; }

signals:
    void chosen(const QString &id);
    void nearStart();
    void nearEnd();
    void startWanted(); ///< by the Home key

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void selectionChanged(const QItemSelection &selected,
                          const QItemSelection &deselected) override;

private:
    RowModel *m_model;
    QString m_currentId;
    bool m_isUpdating = false;
    bool m_continuesAbove = false;
};

} // namespace portal::ui
