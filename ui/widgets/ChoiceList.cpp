#include "ui/widgets/ChoiceList.h"

#include "ui/widgets/Parts.h"

#include <QComboBox>
#include <QEvent>
#include <QGridLayout>
#include <QLabel>

namespace portal::ui {
namespace {

/// Scrolling through the list must not change what passes under the pointer.
class WheelGuard final : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() != QEvent::Wheel) {
            return false;
        }
        event->ignore();
        return true;
    }
};

} // namespace

ChoiceList::ChoiceList(const QString &objectName, const QStringList &headings)
    : m_grid(new QGridLayout)
{
    setObjectName(objectName);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    m_grid->setHorizontalSpacing(16);
    m_grid->setVerticalSpacing(6);
    for (int column = 0; column < headings.size(); ++column) {
        m_grid->addWidget(makeLabel(headings[column], "caption"), 0, column);
        m_grid->setColumnStretch(column, column == 0 ? 2 : 3);
    }
    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 8, 0);
    column->addLayout(m_grid);
    column->addStretch();
    setWidget(content);
}

void ChoiceList::setLines(const QList<Line> &lines)
{
    while (m_lines.size() < lines.size()) {
        addLine();
    }
    for (int index = 0; index < m_lines.size(); ++index) {
        const Line line = lines.value(index);
        const auto &[title, samples, box] = m_lines[index];
        title->setText(line.title);
        setRole(title, line.chosen < 0 ? "strong" : "");
        samples->setText(line.samples);
        box->setAccessibleName(line.title);
        box->clear();
        box->addItems(line.choices);
        box->setCurrentIndex(line.chosen);
        for (QWidget *widget : QWidgetList{title, samples, box}) {
            widget->setVisible(index < lines.size());
        }
    }
    if (const auto open = std::ranges::find(lines, -1, &Line::chosen); open != lines.end()) {
        // Once the lines have been laid out.
        QMetaObject::invokeMethod(
            this, [this, box = m_lines[open - lines.begin()].box] { ensureWidgetVisible(box); },
            Qt::QueuedConnection);
    }
}

void ChoiceList::addLine()
{
    const int index = int(m_lines.size());
    const Widgets line{makeParagraph(), makeParagraph({}, "muted"),
                       makeComboBox(objectName() + QString::number(index), {})};
    line.box->setPlaceholderText(tr("Choose…"));
    line.box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    line.box->setFocusPolicy(Qt::StrongFocus);
    line.box->installEventFilter(new WheelGuard(line.box));
    m_grid->addWidget(line.title, index + 1, 0, Qt::AlignVCenter);
    m_grid->addWidget(line.samples, index + 1, 1, Qt::AlignVCenter);
    m_grid->addWidget(line.box, index + 1, 2);
    connect(line.box, &QComboBox::activated, this,
            [this, index](int choice) { emit chosen(index, choice); });
    m_lines << line;
}

} // namespace portal::ui
