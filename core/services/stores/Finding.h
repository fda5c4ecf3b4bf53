#pragma once

#include "core/services/stores/StoreService.h"

namespace portal {

enum class Health { Ok, Warning, Failed };
template<>
inline constexpr auto enumNames<Health> = std::array{"ok", "warning", "failed"};

/// A change of settings that may mend what a check found.
struct Suggestion
{
    QString label;
    StoreEdit edit;
};

struct Finding
{
    QString check;
    Health health = Health::Ok;
    QString message;
    std::optional<Suggestion> suggestion;
};

} // namespace portal
