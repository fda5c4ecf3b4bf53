#include "ui/widgets/Dialog.h"

#include <QEvent>
#include <QScreen>

namespace portal::ui {

namespace {

/// What a screen has left for a body, beside the frame, the margins, the title and the buttons.
QSize roomForBody(const QWidget &dialog)
{
    return dialog.screen()->availableSize() - QSize(64, 176);
}

/// As large as what it holds, while there is room for that.
class BodyArea final : public QScrollArea
{
public:
    BodyArea(QLayout *body, int width) : m_width(width)
    {
        QFrame *content = makeFrame("panel");
        content->setLayout(body);
        setWidget(content);
        setWidgetResizable(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setFocusPolicy(Qt::NoFocus);
    }

    QSize sizeHint() const override
    {
        const QSize room = roomForBody(*this);
        const int width = std::min(room.width(), std::max(m_width, widget()->sizeHint().width()));
        const int wanted = widget()->hasHeightForWidth() ? widget()->heightForWidth(width)
                                                         : widget()->sizeHint().height();
        const int height = std::clamp(wanted, widget()->minimumHeight(), widget()->maximumHeight());
        return {width, std::min(height, room.height())};
    }

    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool event(QEvent *event) override
    {
        if (event->type() == QEvent::LayoutRequest) {
            updateGeometry();
        }
        return QScrollArea::event(event);
    }

private:
    int m_width;
};

} // namespace

Dialog::Dialog(const QString &title, int width, QWidget *parent)
    : QDialog(parent),
      m_body(new QVBoxLayout),
      m_sideButtons(new QHBoxLayout),
      m_buttons(new QHBoxLayout)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_body->setContentsMargins({});
    m_body->setSpacing(12);
    m_buttons->setSpacing(8);
    m_buttons->addLayout(m_sideButtons);
    m_buttons->addStretch();

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, 22, 24, 20);
    layout->setSpacing(16);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(makeParagraph(title, "title"));
    layout->addWidget(new BodyArea(m_body, width));
    layout->addLayout(m_buttons);
}

void Dialog::addToBody(QWidget *widget)
{
    m_body->addWidget(widget);
}

void Dialog::fixBodyHeight(int height)
{
    m_body->parentWidget()->setFixedHeight(std::min(height, roomForBody(*this).height()));
}

void Dialog::addBelowBody(QWidget *widget)
{
    auto *column = static_cast<QVBoxLayout *>(layout());
    column->insertWidget(column->indexOf(m_buttons), widget);
}

QPushButton *Dialog::addButton(const QString &text, const QString &objectName, const char *role)
{
    QPushButton *button = makeButton(text, objectName, role);
    m_buttons->addWidget(button);
    return button;
}

QPushButton *Dialog::addSideButton(const QString &text, const QString &objectName)
{
    QPushButton *button = makeButton(text, objectName);
    m_sideButtons->addWidget(button);
    return button;
}

QPushButton *Dialog::addBackButton(const QString &text)
{
    QPushButton *button = addButton(text, "back");
    connect(button, &QPushButton::clicked, this, &QDialog::reject);
    return button;
}

/// A dialog grows downwards, which could take its buttons off the screen.
void Dialog::resizeEvent(QResizeEvent *event)
{
    QDialog::resizeEvent(event);
    const QRect room = screen()->availableGeometry();
    if (const int excess = frameGeometry().bottom() - room.bottom(); isVisible() && excess > 0) {
        move(x(), std::max(room.top(), y() - excess));
    }
}

} // namespace portal::ui
