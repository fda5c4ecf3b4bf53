#include "core/text/Advice.h"

#include "core/base/Text.h"

namespace portal {

QString adviceFor(Remedy remedy, Surface surface)
{
    const bool inWindow = surface == Surface::Window;
    switch (remedy) {
    case Remedy::SetKey:
        return inWindow ? Tr::tr("Copy it from the store, and enter it again.")
                        : Tr::tr("Save one with \"merchant-portal-cli store set-key\", or set "
                                 "MERCHANT_PORTAL_API_KEY.");
    case Remedy::UnlockKeychain:
        return inWindow ? Tr::tr("Enter the key to use it until you quit.")
                        : Tr::tr("Unlock it, or set MERCHANT_PORTAL_API_KEY.");
    case Remedy::Resume:
        return inWindow ? Tr::tr("Nothing goes out until you resume.")
                        : Tr::tr("\"merchant-portal-cli resume\" ends that.");
    case Remedy::EditAddress:
        return inWindow ? Tr::tr("Correct the store's address.")
                        : Tr::tr("Correct it with \"merchant-portal-cli store edit\".");
    case Remedy::EditHeader:
        return inWindow ? Tr::tr("If the store expects it in another header, name that under "
                                 "More settings.")
                        : Tr::tr("If the store expects it in another header, use \"store edit "
                                 "--auth-header\".");
    case Remedy::TurnReadsOff:
        return inWindow ? Tr::tr("If the store has none, turn order reads off.")
                        : Tr::tr("If the store has none, use \"store edit --reads off\".");
    case Remedy::SetTenant:
        return inWindow ? Tr::tr("Add both in Settings, under \"Test or change\".")
                        : Tr::tr("Add it with \"merchant-portal-cli store edit --tenant TENANT\". "
                                 "Save the token with \"store set-token\", or set "
                                 "MERCHANT_PORTAL_STOREFRONT_TOKEN.");
    case Remedy::SetToken:
        return inWindow ? Tr::tr("Enter the token in Settings, under \"Test or change\".")
                        : Tr::tr("Save the token with \"merchant-portal-cli store set-token\", or "
                                 "set MERCHANT_PORTAL_STOREFRONT_TOKEN.");
    }
    Q_UNREACHABLE();
}

} // namespace portal
