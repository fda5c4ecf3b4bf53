#pragma once

#include "core/services/actions/Consent.h"
#include "core/views/Confirmation.h"
#include "ui/widgets/Dialog.h"

#include <QElapsedTimer>

namespace portal::ui {

class Form;
class Notice;

/// A question, what bears on it, and a button that says what it does.
class QuestionDialog final : public Dialog
{
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds readingTime{500};
    static constexpr int labelWidth = 84;

    QuestionDialog(const Confirmation &text, QWidget *parent);

    /// Adds a field that must be filled in before the question can be accepted.
    QLineEdit *askForNote(const QString &label, const QString &text);

    /// Adds the list of reasons, and a note that may stay empty.
    std::pair<QComboBox *, QLineEdit *> askForReason(const QString &suggested);

    /// Adds `part` below the facts. Its `fields` get the keyboard first, so add it last.
    void askFirst(QWidget *part, const QList<QWidget *> &fields);

    /// For a question that follows what is typed: shows all but its facts anew.
    void revise(const Confirmation &text);

    /// The answer to the question as it stands, for once the dialog has been accepted.
    Consent consent() const;
    /// While a complaint stands, the question cannot be accepted.
    void setComplaint(const QString &complaint, bool stands);

    /// Adds a second answer, which takes over as the one that Enter gives.
    QPushButton *offerInstead(const QString &text, const QString &objectName);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void pose(const std::optional<TypedConfirmation> &typedConfirmation);
    void addLastField(QWidget *field);
    void checkTypedConfirmation();
    void require(QLineEdit *field, const std::function<bool(const QString &)> &isMetBy,
                 const QString &complaint);
    QString objectionToAnswer();
    void makeDefault(QPushButton *button);

    QVBoxLayout *m_firstParts;
    Form *m_form;
    QPushButton *m_back = nullptr;
    QPushButton *m_accept = nullptr;
    Notice *m_warnings;
    Confirmation m_shown;
    QLabel *m_prompt = nullptr;
    QLineEdit *m_typedConfirmation = nullptr; ///< made when one is first posed
    QLabel *m_objection;
    QStringList m_complaints; ///< of the fields that are not filled in as they must be
    bool m_isTypingAhead = false;
    QElapsedTimer m_age;
};

} // namespace portal::ui
