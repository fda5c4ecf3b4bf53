#include "ui/theme/Appearance.h"

namespace portal::theme {

Appearance::Appearance(QWidget &window, Choice choice) : m_window(window), m_choice(choice)
{
    restyle();
}

void Appearance::choose(Choice choice)
{
    m_choice = choice;
    restyle();
}

void Appearance::setDesktopScheme(Scheme scheme)
{
    m_desktop = scheme;
    restyle();
}

void Appearance::restyle()
{
    const Scheme chosen = m_choice == Choice::Dark ? Scheme::Dark : Scheme::Light;
    const Scheme wanted = m_choice == Choice::Desktop ? m_desktop : chosen;
    if (wanted == currentScheme()) {
        return;
    }
    // Widgets under a style sheet keep the palette that they had when it was set. A window that is
    // still being put together has none, and sets its own when it is done.
    const bool hadSheet = !m_window.styleSheet().isEmpty();
    m_window.setStyleSheet({});
    apply(wanted);
    if (hadSheet) {
        m_window.setStyleSheet(styleSheet());
    }
}

} // namespace portal::theme
