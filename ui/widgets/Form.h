#pragma once

#include <QGridLayout>
#include <QWidget>

namespace portal::ui {

/// Fields beside their labels. A label is its field's accessible name.
class Form final : public QWidget
{
public:
    /// `labelWidth` lines up forms that stand one above the other.
    explicit Form(int labelWidth = 0);

    void addField(const QString &label, QWidget *field);

    /// In the column of the fields, with no label of its own.
    void addBelow(QWidget *widget, Qt::Alignment alignment = {});

private:
    QGridLayout *m_grid;
};

} // namespace portal::ui
