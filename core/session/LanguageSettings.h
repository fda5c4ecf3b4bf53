#pragma once

#include "core/session/DataFolder.h"
#include "core/text/Language.h"

#include <QSettings>

namespace portal {

/// The languages that a person has chosen. They are kept apart from the outbox, since the news that
/// the outbox is damaged needs a language too.
class LanguageSettings final
{
public:
    /// Without a choice, a clerk's follows the system, and the customers' follows the clerk's.
    enum class Reader { Clerk, Customer };

    explicit LanguageSettings(const QString &dataDir)
        : m_settings(DataFolder{dataDir}.file("language.ini"), QSettings::IniFormat)
    {}

    std::optional<Language> choice(Reader reader) const
    {
        return fromName<Language>(m_settings.value(keyOf(reader)).toString());
    }

    void choose(Reader reader, std::optional<Language> language)
    {
        m_settings.setValue(keyOf(reader), language ? nameOf(*language) : QString());
    }

    Language forClerk() const { return choice(Reader::Clerk).value_or(systemLanguage()); }
    Language forCustomer() const { return choice(Reader::Customer).value_or(currentLanguage()); }

private:
    static QString keyOf(Reader reader) { return reader == Reader::Clerk ? "clerk" : "customer"; }

    QSettings m_settings;
};

} // namespace portal
