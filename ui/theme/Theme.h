#pragma once

#include "core/text/Status.h"

#include <QColor>
#include <QIcon>

/// Colours by meaning, from resources/theme. No other file names a colour.
namespace portal::theme {

enum class Scheme { Light, Dark };

/// The scheme of the application's palette: the desktop's, until apply() has been called.
Scheme currentScheme();

/// Sets the application's style, font and palette. A window that exists needs its style sheet
/// set again.
void apply(Scheme scheme);

/// For a window that has been put together. Under a sheet that is set already, Qt styles each
/// widget anew whenever it or a parent is added to a layout, which slows the launch.
QString styleSheet();

QColor color(const QString &name);
QColor colorIn(Scheme scheme, const QString &name);
QColor textColor(Tone tone);
QColor fillColor(Tone tone);

/// `size` is in device-independent pixels.
QPixmap icon(const QString &name, const QColor &color, int size = 16);
QPixmap icon(Tone tone, int size = 16);

/// Looks its colour up whenever it is painted, and so follows a change of scheme.
QIcon themedIcon(const QString &name, const QString &color, const QString &colorWhenOn = {});
QIcon themedIcon(Tone tone);

} // namespace portal::theme
