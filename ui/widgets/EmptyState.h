#pragma once

#include "ui/widgets/IconView.h"

#include <QLabel>
#include <QPushButton>

namespace portal::ui {

/// Stands where a list or a page has nothing to show, and says why and what to do.
class EmptyState final : public QWidget
{
    Q_OBJECT

public:
    explicit EmptyState(const QString &objectName);

    /// With no `action` there is no button.
    void describe(const QString &icon, const QString &heading, const QString &text,
                  const QString &action = {});

    /// Below its own.
    void addButton(QPushButton *button);

signals:
    void actionChosen();

private:
    IconView *m_icon;
    QLabel *m_heading;
    QLabel *m_text;
    QPushButton *m_action;
};

} // namespace portal::ui
