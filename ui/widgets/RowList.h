#pragma once

#include "core/text/Status.h"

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
    bool hasAmount = true; ///< without one, no room is kept for it

    bool operator==(const Row &) const = default;
};

class RowModel;

/// The list of a page.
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

    /// Selects that row alone, now or when it appears. It does not emit chosen().
    void setCurrentId(const QString &id);
    QString currentId() const { return m_currentId; }

    /// Where several rows can be selected: all of them. One that has
    /// scrolled out of rows() stays among them.
    const QStringList &selectedIds() const { return m_selectedIds; }

signals:
    void chosen(const QString &id);
    void selectedIdsChanged();
    void nearStart();
    void nearEnd();
    void startWanted(); ///< by the Home key

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void selectionChanged(const QItemSelection &selected,
                          const QItemSelection &deselected) override;

private:
    void showSelection();

    RowModel *m_model;
    QString m_currentId;
    QStringList m_selectedIds;
    bool m_isUpdating = false;
    bool m_continuesAbove = false;
};

} // namespace portal::ui
