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
    QStringList cells;     ///< in place of the title and the subtitle, where the list has columns

    bool operator==(const Row &) const = default;
};

struct RowColumn
{
    QString heading;
    int share = 1; ///< of the width that the status and the amount leave
};

class RowDelegate;
class RowModel;

/// The list of a page.
class RowList final : public QListView
{
    Q_OBJECT

public:
    RowList(const QString &objectName, const QString &accessibleName);

    /// They are shown while the list is wide enough.
    void setColumns(const QList<RowColumn> &columns);
    bool showsColumns() const;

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

    /// They need not be among rows().
    void setSelectedIds(const QStringList &ids);

    void selectAll() override;

signals:
    void allSelected(); ///< of rows(), which may be only a part of the list
    void chosen(const QString &id);
    void selectedIdsChanged();
    void nearStart();
    void nearEnd();
    void startWanted(); ///< by the Home key

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void selectionChanged(const QItemSelection &selected,
                          const QItemSelection &deselected) override;

private:
    void showSelection();

    RowModel *m_model;
    RowDelegate *m_delegate;
    QWidget *m_headings;
    QList<RowColumn> m_columns;
    QString m_currentId;
    QStringList m_selectedIds;
    bool m_isUpdating = false;
    bool m_continuesAbove = false;
};

} // namespace portal::ui
