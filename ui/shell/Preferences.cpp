#include "ui/shell/Preferences.h"

#include <QDir>
#include <QScreen>
#include <QSplitter>

namespace portal::ui {

Preferences::Preferences(const QString &dataDir)
    : m_settings(QDir(dataDir).filePath("window.ini"), QSettings::IniFormat)
{}

theme::Choice Preferences::appearance() const
{
    return fromName<theme::Choice>(m_settings.value("appearance").toString())
        .value_or(theme::Choice::Desktop);
}

void Preferences::setAppearance(theme::Choice choice)
{
    m_settings.setValue("appearance", nameOf(choice));
}

StoreId Preferences::lastStore() const
{
    return StoreId(m_settings.value("store").toLongLong());
}

void Preferences::restoreLayout(QWidget &window) const
{
    if (!window.restoreGeometry(m_settings.value("geometry").toByteArray())) {
        constexpr QSize roomForFrame(20, 50);
        window.resize(QSize(1240, 760).boundedTo(window.screen()->availableSize() - roomForFrame));
    }
    restoreDividers(window);
}

void Preferences::restoreDividers(QWidget &page) const
{
    for (QSplitter *splitter : page.findChildren<QSplitter *>()) {
        splitter->restoreState(m_settings.value(splitter->objectName()).toByteArray());
    }
}

void Preferences::saveLayout(const QWidget &window, StoreId store)
{
    m_settings.setValue("geometry", window.saveGeometry());
    m_settings.setValue("store", qint64(store));
    for (const QSplitter *splitter : window.findChildren<QSplitter *>()) {
        m_settings.setValue(splitter->objectName(), splitter->saveState());
    }
}

} // namespace portal::ui
