#pragma once

#include "core/batches/BatchPreview.h"
#include "core/sheets/Encoding.h"
#include "core/text/Status.h"

namespace portal {

/// A column of a batch's file, as a person is shown it.
struct ColumnView
{
    struct Choice
    {
        QString text;
        ColumnAnswer answer;
    };

    QString title; ///< "B: Amount"
    QString samples;
    QString takenFor;
    QList<Choice> choices; ///< `takenFor` is among them, unless there is a question
};

/// Without those that have neither a heading nor a cell.
QList<ColumnView> columnViewsOf(const BatchPreview &preview);

/// Which columns were checked, filtered by, ignored, or answered for by an earlier file.
QList<LabelledText> factsAboutColumns(const BatchPreview &preview);

} // namespace portal
