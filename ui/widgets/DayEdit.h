#pragma once

#include <QDateEdit>

namespace portal::ui {

/// A day, with its year in full and a calendar.
class DayEdit final : public QDateEdit
{
public:
    DayEdit(const QString &objectName, const QString &accessibleName, QDate day);

protected:
    void showEvent(QShowEvent *event) override;
};

} // namespace portal::ui
