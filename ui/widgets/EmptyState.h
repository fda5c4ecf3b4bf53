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

    // It takes the room of what it stands in for. If its text had a say, every layout above it
    // would wrap that text again and again, even while it is hidden. The least room is for the
    // icon, a heading and a button, and counts towards the window's smallest size.
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return {320, 180}; }
    bool hasHeightForWidth() const override { return false; }

signals:
    void actionChosen();

private:
    IconView *m_icon;
    QLabel *m_heading;
    QLabel *m_text;
    QPushButton *m_action;
};

} // namespace portal::ui
