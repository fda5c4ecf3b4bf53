#pragma once

#include "core/views/OrderFacts.h"
#include "ui/widgets/Section.h"

namespace portal::ui {

/// Facts under a rule and a caption. Hidden while it has none.
class FactSection final : public Section
{
    Q_OBJECT

public:
    /// `linkText` is for the button beside a fact that has a link.
    FactSection(const QString &objectName, const QString &caption, const QString &linkText = {});

    /// Leaves the labels, and a selection in them, alone when nothing has changed.
    void setFacts(const QList<LinkedFact> &facts);

private:
    QString m_linkText;
    QList<LinkedFact> m_facts;
};

} // namespace portal::ui
