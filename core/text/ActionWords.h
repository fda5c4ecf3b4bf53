#pragma once

#include "core/domain/operation/Action.h"

namespace portal {

struct ActionWords
{
    QString noun;    ///< within a sentence
    QString heading; ///< by itself
    QString title;   ///< takes the order, slug or SKU
    QString placed;
};

ActionWords wordsFor(Action action);

} // namespace portal
