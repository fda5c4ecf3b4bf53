#include "ui/shell/Menus.h"

#include "ui/settings/LanguageChoice.h"

#include <QActionGroup>

namespace portal::ui {

Menus::Menus(const QString &dataDir) : m_needStore(new QActionGroup(this))
{
    using enum MenuItem;
    QMenu *file = addMenu(tr("&File"));
    add(file, ConnectStore, tr("&Connect a store…"));
    add(file, JoinTeam, tr("&Join or create a team…"));
    file->addSeparator();
    add(file, BatchFromFile, tr("Batch from a &file…"), Qt::CTRL | Qt::Key_O);
    add(file, BatchFromPaste, tr("Batch from a &pasted list…"), Qt::CTRL | Qt::Key_L);
    add(file, ImportOrders, tr("&Import an order export…"));
    file->addSeparator();
    add(file, BackUp, tr("&Back up the outbox…"));
    add(file, Restore, tr("&Restore a backup…"));
    file->addSeparator();
    add(file, Quit, tr("&Quit"), Qt::CTRL | Qt::Key_Q);

    QMenu *order = addMenu(tr("&Order"));
    add(order, Find, tr("&Find"), QKeySequence::Find);
    order->addSeparator();
    add(order, Refund, tr("&Refund…"), Qt::CTRL | Qt::Key_R);
    add(order, Cancel, tr("&Cancel order…"), Qt::CTRL | Qt::SHIFT | Qt::Key_X);
    add(order, Return, tr("Re&turn items…"), Qt::CTRL | Qt::Key_T);
    add(order, Undo, tr("&Undo what was just saved"), QKeySequence::Undo);
    order->addSeparator();
    add(order, CopyStatus, tr("Copy &status for the customer"), Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    fillWithLanguages(*order->addMenu(tr("Customer's &language")), dataDir);
    add(order, AddNote, tr("Add a &note"), Qt::CTRL | Qt::Key_N);
    add(order, OpenInStore, tr("&Open in the store"), Qt::CTRL | Qt::SHIFT | Qt::Key_O);
    add(order, SaveReceipt, tr("Save recei&pt…"), Qt::CTRL | Qt::Key_P);
    add(order, ShowEvidence, tr("Key and &evidence"), Qt::CTRL | Qt::Key_I);
    order->addSeparator();
    add(order, EraseCustomer, tr("Er&ase a customer…"));

    QMenu *store = addMenu(tr("&Store"));
    add(store, UpdateOrders, tr("&Update orders"), Qt::Key_F5);
    add(store, SendNow, tr("&Send now"), Qt::Key_F9);
    add(store, PauseStore, tr("&Pause or resume sending"), Qt::SHIFT | Qt::Key_F9);
    store->addSeparator();
    add(store, NextStore, tr("&Next store"), Qt::CTRL | Qt::Key_PageDown);

    QMenu *go = addMenu(tr("&Go"));
    add(go, OrdersPage, tr("&Orders"), Qt::CTRL | Qt::Key_1);
    add(go, OutboxPage, tr("Out&box"), Qt::CTRL | Qt::Key_2);
    add(go, BatchesPage, tr("B&atches"), Qt::CTRL | Qt::Key_3);
    add(go, ReportsPage, tr("&Reports"), Qt::CTRL | Qt::Key_4);
    add(go, ApprovalsPage, tr("A&pprovals"), Qt::CTRL | Qt::Key_5);
    add(go, SettingsPage, tr("&Settings"), Qt::CTRL | Qt::Key_Comma);
    go->addSeparator();
    add(go, ShowAlert, tr("&Latest refusal or review"), Qt::CTRL | Qt::Key_J);

    QMenu *help = addMenu(tr("&Help"));
    add(help, Shortcuts, tr("&Keyboard shortcuts"), Qt::Key_F1);
    add(help, Log, tr("Show the &log"));
    add(help, About, tr("&About Merchant Portal"));

    m_needStore->setExclusive(false);
    for (QAction *action : order->actions() + store->actions() + go->actions()) {
        m_needStore->addAction(action);
    }
    for (const MenuItem item : {BackUp, BatchFromFile, BatchFromPaste, ImportOrders}) {
        m_needStore->addAction(m_actions[item]);
    }
    m_actions[Undo]->setEnabled(false);
}

void Menus::add(QMenu *menu, MenuItem item, const QString &text, const QKeySequence &keys)
{
    QAction *action = menu->addAction(text);
    action->setShortcut(keys);
    action->setAutoRepeat(false);
    m_actions[item] = action;
}

void Menus::setHasStore(bool hasStore)
{
    m_needStore->setEnabled(hasStore);
}

QList<Menus::Section> Menus::shortcuts() const
{
    QList<Section> sections;
    for (const QAction *title : actions()) {
        Section &section = sections.emplaceBack(Section{title->iconText()});
        for (const QAction *action : title->menu()->actions()) {
            if (action->isVisible() && !action->shortcut().isEmpty()) {
                section.keys.append({action->iconText().remove(u'…'),
                                     action->shortcut().toString(QKeySequence::NativeText)});
            }
        }
    }
    return sections;
}

} // namespace portal::ui
