#pragma once

#include "core/domain/message/Message.h"

namespace portal {

struct Status
{
    QString label;
    Tone tone = Tone::Neutral;
    QString explanation;

    bool operator==(const Status &) const = default;
};

struct LabelledText
{
    QString label;
    QString text;

    bool operator==(const LabelledText &) const = default;
};

} // namespace portal
