#pragma once

#include "ui/widgets/Parts.h"

#include <QDialog>

namespace portal::ui {

/// The frame of every dialog: a title, a body and a row of buttons. It is never larger than the
/// screen, where its body scrolls instead. It deletes itself.
class Dialog : public QDialog
{
    Q_OBJECT

public:
    Dialog(const QString &title, int width, QWidget *parent);

    void addToBody(QWidget *widget);

    /// For a body that changes, so that no button moves under the pointer. A small screen gets
    /// less.
    void fixBodyHeight(int height);

    /// Just above the buttons, whatever is added to the body later.
    void addBelowBody(QWidget *widget);

    /// To the right of those that are there.
    QPushButton *addButton(const QString &text, const QString &objectName, const char *role = "");

    /// Against the left edge, for what does not close the dialog.
    QPushButton *addSideButton(const QString &text, const QString &objectName);

    /// Does what Escape does.
    QPushButton *addBackButton(const QString &text);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QVBoxLayout *m_body;
    QHBoxLayout *m_sideButtons;
    QHBoxLayout *m_buttons;
};

} // namespace portal::ui
