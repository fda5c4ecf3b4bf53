#pragma once

#include "core/session/LanguageSettings.h"

#include <QComboBox>
#include <QMenu>

/// Two ways to choose a language. Each saves the choice itself.
namespace portal::ui {

class LanguageBox final : public QComboBox
{
public:
    LanguageBox(const QString &objectName, const QString &dataDir, LanguageSettings::Reader reader);

    void reload();

private:
    const QString m_dataDir;
    const LanguageSettings::Reader m_reader;
};

/// For the customers' language, which can change with each caller.
void fillWithLanguages(QMenu &menu, const QString &dataDir);

} // namespace portal::ui
