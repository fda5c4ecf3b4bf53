#include "core/text/ActionWords.h"

#include "core/base/Text.h"

namespace portal {

ActionWords wordsFor(Action action)
{
    switch (action) {
    case Action::Refund:
        return {Tr::tr("refund"), Tr::tr("Refund"), Tr::tr("Refund of %1"),
                Tr::tr("Refund placed")};
    case Action::Cancel:
        return {Tr::tr("cancellation"), Tr::tr("Cancellation"), Tr::tr("Cancellation of %1"),
                Tr::tr("Cancellation placed")};
    case Action::Return:
        return {Tr::tr("return"), Tr::tr("Return"), Tr::tr("Return of %1"),
                Tr::tr("Return placed")};
    case Action::Receive:
        return {Tr::tr("return refund"), Tr::tr("Return refund"), Tr::tr("Return refund of %1"),
                Tr::tr("Refund placed")};
    case Action::Reorder:
        return {Tr::tr("reorder"), Tr::tr("Reorder"), Tr::tr("Reorder of %1"),
                Tr::tr("Reorder placed")};
    case Action::AddProduct:
        return {Tr::tr("new product"), Tr::tr("New product"), Tr::tr("New product %1"),
                Tr::tr("Product placed")};
    case Action::AddVariant:
        return {Tr::tr("new variant"), Tr::tr("New variant"), Tr::tr("New variant %1"),
                Tr::tr("Variant placed")};
    case Action::AddCollection:
        return {Tr::tr("new collection"), Tr::tr("New collection"), Tr::tr("New collection %1"),
                Tr::tr("Collection placed")};
    }
    Q_UNREACHABLE();
}

} // namespace portal
