#pragma once

#include "ui/widgets/Dialog.h"

class QPlainTextEdit;

namespace portal::ui {

/// Shows a long text to read and to copy.
class TextDialog final : public Dialog
{
    Q_OBJECT

public:
    TextDialog(const QString &title, const QString &introduction, const QString &text,
               QWidget *parent);

    /// One line to each entry, and the latest in view. It belongs after open().
    void showAsLog();

private:
    QPlainTextEdit *m_text;
};

} // namespace portal::ui
