#pragma once

#include "ui/theme/Theme.h"

#include <QWidget>

namespace portal::theme {

enum class Choice { Desktop, Light, Dark };

/// Keeps a window in the scheme that a person chose, or else in the desktop's.
class Appearance final
{
public:
    /// Takes the application's scheme for the desktop's, until it is told better.
    Appearance(QWidget &window, Choice choice);

    Choice choice() const { return m_choice; }
    void choose(Choice choice);
    void setDesktopScheme(Scheme scheme);

private:
    void restyle();

    QWidget &m_window;
    Choice m_choice;
    Scheme m_desktop = currentScheme();
};

} // namespace portal::theme

template<>
inline constexpr auto portal::enumNames<portal::theme::Choice> =
    std::array{"desktop", "light", "dark"};
