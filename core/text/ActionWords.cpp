#include "core/text/ActionWords.h"

#include "core/base/Text.h"

namespace portal {

QString headingFor(Action action)
{
    switch (action) {
    case Action::Refund:
        return Tr::tr("Refund");
    case Action::Cancel:
        return Tr::tr("Cancellation");
    case Action::Return:
        return Tr::tr("Return");
    case Action::Receive:
        return Tr::tr("Return refund");
    case Action::Reorder:
        return Tr::tr("Reorder");
    case Action::AddProduct:
        return Tr::tr("New product");
    case Action::AddVariant:
        return Tr::tr("New variant");
    case Action::AddCollection:
        return Tr::tr("New collection");
    }
    Q_UNREACHABLE();
}

QString titleFor(Action action, const QString &subject)
{
    switch (action) {
    case Action::Refund:
        return Tr::tr("Refund of %1").arg(subject);
    case Action::Cancel:
        return Tr::tr("Cancellation of %1").arg(subject);
    case Action::Return:
        return Tr::tr("Return of %1").arg(subject);
    case Action::Receive:
        return Tr::tr("Return refund of %1").arg(subject);
    case Action::Reorder:
        return Tr::tr("Reorder of %1").arg(subject);
    case Action::AddProduct:
        return Tr::tr("New product %1").arg(subject);
    case Action::AddVariant:
        return Tr::tr("New variant %1").arg(subject);
    case Action::AddCollection:
        return Tr::tr("New collection %1").arg(subject);
    }
    Q_UNREACHABLE();
}

} // namespace portal
