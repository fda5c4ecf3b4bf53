#pragma once

#include <functional>
#include <memory>

namespace portal {

/// Something borrowed, such as a request slot. Callbacks keep it by copying it, and it is given
/// back when the last copy is released or destroyed.
class Permit final
{
public:
    Permit() = default;
    explicit Permit(std::function<void()> giveBack)
        : m_copies(nullptr, [giveBack = std::move(giveBack)](void *) { giveBack(); })
    {}

    bool isHeld() const { return m_copies.use_count() > 0; }
    void release() { m_copies.reset(); }

private:
    std::shared_ptr<void> m_copies;
};

} // namespace portal
