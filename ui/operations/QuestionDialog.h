#pragma once

#include <QBoxLayout>
#include <QDialog>
#include <QPushButton>

namespace portal::ui {

/// A question, what bears on it, and a button that says what it does. It deletes itself.
class QuestionDialog : public QDialog
{
    Q_OBJECT

public:
    QuestionDialog(const QString &question, const QString &acceptText, QWidget *parent);

protected:
    QVBoxLayout *body() const { return m_body; }
    QPushButton *acceptButton() const { return m_accept; }

    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QVBoxLayout *m_body;
    QPushButton *m_accept;
};

} // namespace portal::ui
