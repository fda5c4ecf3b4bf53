#pragma once

#include <QStringList>

#include <array>
#include <optional>

namespace portal {

/// The spellings of an enum, in the order of its values. They are stored and printed, so a
/// released one never changes.
template<typename Enum>
inline constexpr auto enumNames = nullptr;

template<typename Enum>
QString nameOf(Enum value)
{
    return QString::fromLatin1(enumNames<Enum>.at(static_cast<size_t>(value)));
}

template<typename Enum>
QStringList allNames()
{
    return {enumNames<Enum>.begin(), enumNames<Enum>.end()};
}

template<typename Enum>
QList<Enum> allValues()
{
    QList<Enum> values;
    for (size_t index = 0; index < enumNames<Enum>.size(); ++index) {
        values << static_cast<Enum>(index);
    }
    return values;
}

template<typename Enum>
std::optional<Enum> fromName(const QString &name)
{
    for (size_t index = 0; index < enumNames<Enum>.size(); ++index) {
        if (name == QLatin1String(enumNames<Enum>[index])) {
            return static_cast<Enum>(index);
        }
    }
    return std::nullopt;
}

} // namespace portal
