#pragma once

#include "ui/widgets/WrappingRow.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTimer>

#include <functional>

/// The small parts of every page. A `role` is one that resources/theme/style.qss styles.
namespace portal::ui {

/// Always plain text, so that nothing a store sends is taken for markup.
QLabel *makeLabel(const QString &text = {}, const char *role = "");

/// A label that wraps, can be selected, and never makes its column wider.
QLabel *makeParagraph(const QString &text = {}, const char *role = "");

QPushButton *makeButton(const QString &text, const QString &objectName, const char *role = "");
QComboBox *makeComboBox(const QString &objectName, const QString &accessibleName);
QLineEdit *makeLineEdit(const QString &objectName, const QString &placeholder = {});
QFrame *makeFrame(const char *role);
void setRole(QWidget *widget, const char *role);

/// Sets the text, and hides the label while it has none.
void showText(QLabel *label, const QString &text);

/// A letter, digit or sign, as opposed to a shortcut, a space or a key that moves.
bool isTyping(const QKeyEvent &event);

/// Deletes the layout's widgets.
void clear(QLayout *layout);

/// `content` in a column that scrolls.
QScrollArea *scrolling(QWidget *content);

/// A page's title, with its buttons beside it and a sentence below.
QWidget *pageHeader(const QString &title, const QString &sentence,
                    const QList<QPushButton *> &buttons);

/// A list under its header, beside the details of its current row. The divider's place is
/// remembered under `name`.
QWidget *listWithDetails(const QString &name, QWidget *header, QWidget *list, QWidget *details,
                         int listPercent = 58);

/// Runs a task soon after it is asked for, and once however often it was asked.
class Coalescer final : public QTimer
{
public:
    Coalescer(std::chrono::milliseconds delay, std::function<void()> task);

    void request();
};

} // namespace portal::ui
