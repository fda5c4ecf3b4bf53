#pragma once

#include "core/desk/Confirmation.h"

#include <QBoxLayout>
#include <QDialog>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QPushButton>

namespace portal::ui {

/// A question, what bears on it, and a button that says what it does. It deletes itself.
class QuestionDialog final : public QDialog
{
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds readingTime{500};

    QuestionDialog(const Confirmation &text, QWidget *parent);

    /// Adds a field that must be filled in before the question can be accepted.
    QLineEdit *askForNote(const QString &label, const QString &text);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QVBoxLayout *m_body;
    QPushButton *m_accept;
    QElapsedTimer m_age;
};

} // namespace portal::ui
