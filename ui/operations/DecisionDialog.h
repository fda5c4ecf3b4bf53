#pragma once

#include "core/domain/Decisions.h"
#include "ui/operations/QuestionDialog.h"

#include <QLineEdit>

namespace portal::ui {

/// Takes a person's decision on an operation, with the note that the history keeps.
class DecisionDialog final : public QuestionDialog
{
    Q_OBJECT

public:
    DecisionDialog(const Operation &operation, Decision decision, QWidget *parent);

    QString note() const { return m_note->text(); }

    static QString buttonText(Decision decision);

private:
    QLineEdit *m_note;
};

} // namespace portal::ui
