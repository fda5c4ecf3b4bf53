#pragma once

#include <QButtonGroup>
#include <QWidget>

namespace portal::ui {

/// A row of choices, of which one is on.
class ChipRow final : public QWidget
{
    Q_OBJECT

public:
    struct Chip
    {
        QString name;
        QString text;
    };

    ChipRow();

    /// Keeps the choice if it is still there, and otherwise takes the first. Emits nothing.
    void setChips(const QList<Chip> &chips);
    QString chosen() const;
    /// Emits nothing.
    void choose(const QString &name);

signals:
    void changed();

private:
    QButtonGroup *m_group;
};

} // namespace portal::ui
