#include "ui/widgets/FactSection.h"

#include "ui/widgets/Parts.h"

#include <QDesktopServices>

namespace portal::ui {

FactSection::FactSection(const QString &objectName, const QString &caption, const QString &linkText)
    : m_linkText(linkText), m_heading(new QHBoxLayout), m_grid(new QGridLayout)
{
    setObjectName(objectName);
    m_heading->addWidget(makeLabel(caption, "caption"), 1);
    m_grid->setHorizontalSpacing(14);
    m_grid->setVerticalSpacing(6);
    m_grid->setColumnMinimumWidth(0, 72);
    m_grid->setColumnStretch(1, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(makeFrame("rule"));
    layout->addLayout(m_heading);
    layout->addLayout(m_grid);
    hide();
}

void FactSection::addButton(QWidget *button)
{
    m_heading->addWidget(button);
}

void FactSection::setFacts(const QList<LinkedFact> &facts)
{
    if (std::exchange(m_facts, facts) == facts) {
        return;
    }
    clear(m_grid);
    for (int row = 0; row < facts.size(); ++row) {
        const LinkedFact &fact = facts[row];
        m_grid->addWidget(makeLabel(fact.label, "muted"), row, 0, Qt::AlignTop);
        m_grid->addWidget(makeParagraph(fact.text), row, 1, 1, fact.link.isEmpty() ? 2 : 1);
        if (!fact.link.isEmpty()) {
            const QUrl url(fact.link);
            QPushButton *open = makeButton(m_linkText, "openLink", "link");
            open->setToolTip(url.host(QUrl::FullyEncoded));
            m_grid->addWidget(open, row, 2, Qt::AlignTop);
            connect(open, &QPushButton::clicked, this, [url] { QDesktopServices::openUrl(url); });
        }
    }
    setVisible(!facts.isEmpty());
}

} // namespace portal::ui
