#pragma once

#include "core/domain/message/Message.h"

namespace portal {

struct Status
{
    QString label;
    Tone tone = Tone::Neutral;
    QString explanation;
    QString headline; ///< "Refunded $29.90", where the label is "Placed"

    /// What to say first.
    const QString &lead() const { return headline.isEmpty() ? label : headline; }

    bool operator==(const Status &) const = default;
};

struct LabelledText
{
    QString label;
    QString text;

    bool operator==(const LabelledText &) const = default;
};

} // namespace portal
