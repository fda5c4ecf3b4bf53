#include "ui/settings/LanguageChoice.h"

#include "core/base/Text.h"

#include <QActionGroup>
#include <QStyledItemDelegate>

namespace portal::ui {
namespace {

using Reader = LanguageSettings::Reader;

/// The first stands for no choice.
QStringList languageNames(Reader reader)
{
    QStringList names{reader == Reader::Clerk ? Tr::tr("Follow the system")
                                              : Tr::tr("The same as yours")};
    std::ranges::transform(allValues<Language>(), std::back_inserter(names), nativeName);
    return names;
}

int chosenPlace(const QString &dataDir, Reader reader)
{
    const std::optional<Language> chosen = LanguageSettings(dataDir).choice(reader);
    return chosen ? int(*chosen) + 1 : 0;
}

void choosePlace(const QString &dataDir, Reader reader, qsizetype place)
{
    LanguageSettings(dataDir).choose(reader,
                                     place > 0 ? std::optional(Language(place - 1)) : std::nullopt);
}

} // namespace

LanguageBox::LanguageBox(const QString &objectName, const QString &dataDir, Reader reader)
    : m_dataDir(dataDir), m_reader(reader)
{
    setObjectName(objectName);
    setItemDelegate(new QStyledItemDelegate(this)); // The default one ignores the style sheet.
    addItems(languageNames(reader));
    connect(this, &QComboBox::activated, this,
            [this](int place) { choosePlace(m_dataDir, m_reader, place); });
}

void LanguageBox::reload()
{
    if (const int place = chosenPlace(m_dataDir, m_reader); place != currentIndex()) {
        setCurrentIndex(place);
    }
}

void fillWithLanguages(QMenu &menu, const QString &dataDir)
{
    auto *group = new QActionGroup(&menu);
    for (const QString &name : languageNames(Reader::Customer)) {
        group->addAction(menu.addAction(name))->setCheckable(true);
    }
    QObject::connect(&menu, &QMenu::aboutToShow, group, [group, dataDir] {
        group->actions()[chosenPlace(dataDir, Reader::Customer)]->setChecked(true);
    });
    QObject::connect(group, &QActionGroup::triggered, group, [group, dataDir](QAction *action) {
        choosePlace(dataDir, Reader::Customer, group->actions().indexOf(action));
    });
}

} // namespace portal::ui
