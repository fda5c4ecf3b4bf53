#include "ui/widgets/Parts.h"

#include <QKeyEvent>
#include <QSplitter>
#include <QStyle>
#include <QStyledItemDelegate>

namespace portal::ui {

QLabel *makeLabel(const QString &text, const char *role)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLabel *makeParagraph(const QString &text, const char *role)
{
    QLabel *label = makeLabel(text, role);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setAlignment(Qt::AlignLeft | Qt::AlignAbsolute | Qt::AlignTop);
    label->setMinimumWidth(1);
    return label;
}

QPushButton *makeButton(const QString &text, const QString &objectName, const char *role)
{
    auto *button = new QPushButton(text);
    button->setObjectName(objectName);
    button->setProperty("role", role);
    button->setCursor(Qt::PointingHandCursor);
    // Enter presses it too, and a click leaves the keyboard where it was.
    button->setAutoDefault(true);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QComboBox *makeComboBox(const QString &objectName, const QString &accessibleName)
{
    auto *box = new QComboBox;
    box->setObjectName(objectName);
    box->setAccessibleName(accessibleName);
    // The default delegate ignores the style sheet.
    box->setItemDelegate(new QStyledItemDelegate(box));
    return box;
}

QLineEdit *makeLineEdit(const QString &objectName, const QString &placeholder)
{
    auto *edit = new QLineEdit;
    edit->setObjectName(objectName);
    edit->setPlaceholderText(placeholder);
    return edit;
}

QFrame *makeFrame(const char *role)
{
    auto *frame = new QFrame;
    frame->setProperty("role", role);
    return frame;
}

void setRole(QWidget *widget, const char *role)
{
    if (widget->property("role") == role) {
        return;
    }
    widget->setProperty("role", role);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
}

void showText(QLabel *label, const QString &text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

bool isTyping(const QKeyEvent &event)
{
    const QString text = event.text().trimmed();
    return !text.isEmpty() && text.front().isPrint()
           && !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
}

void clear(QLayout *layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        delete item->widget();
    }
}

QScrollArea *scrolling(QWidget *content)
{
    auto *area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(content);
    return area;
}

QWidget *pageHeader(const QString &title, const QString &sentence,
                    const QList<QPushButton *> &buttons)
{
    auto *row = new WrappingRow;
    row->setSpacing(8);
    row->addWidget(makeLabel(title, "title"), 1);
    for (QPushButton *button : buttons) {
        row->addWidget(button);
    }
    auto *header = new QWidget;
    auto *column = new QVBoxLayout(header);
    column->setContentsMargins(22, 18, 22, 4);
    column->setSpacing(2);
    column->addLayout(row);
    column->addWidget(makeParagraph(sentence, "muted"));
    return header;
}

QWidget *listWithDetails(const QString &name, QWidget *header, QWidget *list, QWidget *details,
                         int listPercent)
{
    auto *left = new QWidget;
    auto *column = new QVBoxLayout(left);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(header);
    column->addWidget(list, 1);
    left->setMinimumWidth(390);
    details->setMinimumWidth(424);
    auto *splitter = new QSplitter;
    splitter->setObjectName(name);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(left);
    splitter->addWidget(details);
    splitter->setSizes({100 * listPercent, 100 * (100 - listPercent)}); // Only their ratio counts.
    return splitter;
}

Coalescer::Coalescer(std::chrono::milliseconds delay, std::function<void()> task)
{
    setSingleShot(true);
    setInterval(delay);
    connect(this, &QTimer::timeout, this, std::move(task));
}

void Coalescer::request()
{
    if (!isActive()) {
        start();
    }
}

} // namespace portal::ui
