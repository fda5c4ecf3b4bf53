#pragma once

#include "core/desk/Confirmation.h"
#include "ui/operations/QuestionDialog.h"

namespace portal::ui {

/// Asks before a refund or cancellation is saved.
class ConfirmDialog final : public QuestionDialog
{
    Q_OBJECT

public:
    ConfirmDialog(const Confirmation &confirmation, QWidget *parent);
};

} // namespace portal::ui
