#pragma once

#include "core/session/SessionThread.h"
#include "ui/widgets/Parts.h"

namespace portal::ui {

/// A setting that is saved when a person leaves it or presses Enter, and says so below itself.
class SavedField final : public QObject
{
    Q_OBJECT

public:
    using Job = std::function<Result<void>(Session &)>;

    /// `jobFor` is given the text, on this thread. `hint` stands below while there is no news.
    SavedField(SessionThread &session, const QString &objectName, const QString &hint,
               const std::function<Job(const QString &)> &jobFor, QObject *parent);

    QLineEdit *edit() const { return m_edit; }
    QLabel *caption() const { return m_caption; }

    /// Leaves alone what a person has typed and not yet saved.
    void showStored(const QString &text);

    /// Saves what was typed and lets it go, before the field comes to stand for something else.
    void leave();

signals:
    void saved();

private:
    void say(const QString &text, const char *role);

    QString m_hint;
    QLineEdit *m_edit;
    QLabel *m_caption;
};

} // namespace portal::ui
