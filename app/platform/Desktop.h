#pragma once

#include <QObject>

#include <memory>

namespace portal {

/// What the window needs of the desktop around it.
class Desktop : public QObject
{
    Q_OBJECT

public:
    /// The one for this system.
    static std::unique_ptr<Desktop> make();

    /// Windows lets a program take the focus only with the leave of the one that has it.
    static void letAnotherComeForward();

    /// Both are plain text. It takes the place of the notification before.
    virtual void notify(const QString &title, const QString &text) = 0;

signals:
    void notificationClicked();

    /// Comes once the desktop has said what it prefers, and whenever that changes.
    void darknessChanged(bool isDark);

protected:
    Desktop();
};

} // namespace portal
