#include "ui/widgets/FactSection.h"

#include "ui/widgets/Parts.h"

#include <QDesktopServices>

namespace portal::ui {

FactSection::FactSection(const QString &objectName, const QString &caption, const QString &linkText)
    : Section(objectName, caption, 6), m_linkText(linkText)
{
    hide();
}

void FactSection::setFacts(const QList<LinkedFact> &facts)
{
    if (std::exchange(m_facts, facts) == facts) {
        return;
    }
    clear(grid());
    for (int row = 0; row < facts.size(); ++row) {
        const LinkedFact &fact = facts[row];
        grid()->addWidget(makeLabel(fact.label, "muted"), row, 0, Qt::AlignTop);
        grid()->addWidget(makeParagraph(fact.text), row, 1, 1, fact.link.isEmpty() ? 2 : 1);
        if (!fact.link.isEmpty()) {
            const QUrl url(fact.link);
            QPushButton *open = makeButton(m_linkText, "openLink", "link");
            open->setToolTip(url.host(QUrl::FullyEncoded));
            grid()->addWidget(open, row, 2, Qt::AlignTop);
            connect(open, &QPushButton::clicked, this, [url] { QDesktopServices::openUrl(url); });
        }
    }
    setVisible(!facts.isEmpty());
}

} // namespace portal::ui
