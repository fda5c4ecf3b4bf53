#include "ui/outbox/BulkResolveDialog.h"

#include "core/text/MessageText.h"
#include "ui/operations/QuestionDialog.h"
#include "ui/widgets/Notice.h"

#include <QHeaderView>
#include <QShortcut>
#include <QTreeWidget>

using namespace std::chrono_literals;

namespace portal::ui {

BulkResolveDialog::BulkResolveDialog(SessionThread &session, StoreId store, QWidget *parent)
    : Dialog(tr("Decide on several at once"), 640, parent),
      m_session(session),
      m_store(store),
      m_update(200ms,
               [this] {
                   if (!m_isBusy && ticked().isEmpty()) {
                       load();
                   }
               }),
      m_causes(makeParagraph({}, "muted")),
      m_list(new QTreeWidget),
      m_count(makeLabel({}, "muted")),
      m_problem(new Notice("togetherProblem"))
{
    m_count->setObjectName("tickedCount");
    prepareList();
    addToBody(m_causes);
    addToBody(makeShortcuts());
    addToBody(m_list);
    addToBody(m_problem);

    addBackButton(tr("Close"))->setDefault(true);
    for (const auto &[decision, text] : {std::pair(Decision::NotDone, tr("Mark not done…")),
                                         {Decision::Done, tr("Mark done…")},
                                         {Decision::Send, tr("Send…")}}) {
        m_decisions << addButton(text, nameOf(decision) + "Together");
        connect(m_decisions.last(), &QPushButton::clicked, this,
                [this, decision = decision] { confirm(decision); });
    }
    connect(m_list, &QTreeWidget::itemChanged, this, &BulkResolveDialog::showCount);
    connect(&session, &SessionThread::syncProgressed, &m_update, &Coalescer::request);
    session.sync(store);
    m_list->setFocus();
    showCount();
    load();
}

void BulkResolveDialog::prepareList()
{
    m_list->setObjectName("undecided");
    m_list->setAccessibleName(tr("Operations in review"));
    m_list->setHeaderLabels(
        {tr("Operation"), tr("Customer"), tr("Amount"), tr("Order in the store")});
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFixedHeight(270);

    // The whole row ticks, and not just its box.
    const auto toggle = [](QTreeWidgetItem *item) {
        if (item) {
            item->setCheckState(0,
                                item->checkState(0) == Qt::Checked ? Qt::Unchecked : Qt::Checked);
        }
    };
    connect(m_list, &QTreeWidget::itemClicked, this, toggle);
    new QShortcut(
        Qt::Key_Space, m_list, this, [this, toggle] { toggle(m_list->currentItem()); },
        Qt::WidgetShortcut);
}

QWidget *BulkResolveDialog::makeShortcuts()
{
    auto *shortcuts = new QWidget;
    auto *row = new QHBoxLayout(shortcuts);
    row->setContentsMargins({});
    row->addWidget(makeLabel(tr("Tick"), "muted"));
    const auto add = [&](const QString &text, const QString &name,
                         const std::function<bool(const Undecided &)> &isWanted) {
        QPushButton *button = makeButton(text, name, "link");
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, isWanted] { tick(isWanted); });
    };
    add(tr("all"), "tickAll", [](const Undecided &) { return true; });
    add(tr("none"), "tickNone", [](const Undecided &) { return false; });
    add(tr("done in the store"), "tickDone",
        [](const Undecided &each) { return each.storeShowsDone == true; });
    add(tr("not done there"), "tickNotDone",
        [](const Undecided &each) { return each.storeShowsDone == false; });
    row->addStretch();
    row->addWidget(m_count);
    return shortcuts;
}

void BulkResolveDialog::load()
{
    m_session.ask(
        m_store, this,
        [](Session &session, OpenStore &open) { return BulkResolve(session, open).candidates(); },
        [this](const Result<QList<Undecided>> &candidates) {
            m_isBusy = false;
            if (!candidates) {
                m_problem->showError(candidates.error().message);
            } else if (candidates->isEmpty()) {
                accept();
            } else {
                showCandidates(*candidates);
            }
        });
}

void BulkResolveDialog::showCandidates(const QList<Undecided> &candidates)
{
    // An update of the orders must not undo what a person has ticked meanwhile.
    const bool looksTheSame =
        std::ranges::equal(candidates, m_candidates, {}, &Undecided::cells, &Undecided::cells);
    m_candidates = candidates;
    if (looksTheSame) {
        return;
    }
    m_list->clear();
    QStringList causes;
    for (const Undecided &each : candidates) {
        auto *item = new QTreeWidgetItem(each.cells);
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        item->setCheckState(0, Qt::Unchecked);
        m_list->addTopLevelItem(item);
        causes << toText(each.operation.problem.message);
    }
    causes.removeDuplicates();
    m_causes->setText(tr("Why each is here: %1").arg(causes.join(tr(" Or: "))));
    showCount();
}

void BulkResolveDialog::tick(const std::function<bool(const Undecided &)> &isWanted)
{
    const QSignalBlocker countedOnce(m_list);
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        m_list->topLevelItem(row)->setCheckState(0, isWanted(m_candidates[row]) ? Qt::Checked
                                                                                : Qt::Unchecked);
    }
    showCount();
}

QList<Operation> BulkResolveDialog::ticked() const
{
    QList<Operation> operations;
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        if (m_list->topLevelItem(row)->checkState(0) == Qt::Checked) {
            operations << m_candidates[row].operation;
        }
    }
    return operations;
}

void BulkResolveDialog::showCount()
{
    const qsizetype count = ticked().size();
    m_count->setText(tr("%L1 of %L2").arg(count).arg(m_candidates.size()));
    for (QPushButton *button : std::as_const(m_decisions)) {
        button->setEnabled(count > 0);
    }
}

void BulkResolveDialog::confirm(Decision decision)
{
    if (std::exchange(m_isBusy, true)) {
        return;
    }
    m_problem->hide();
    const QList<Operation> operations = ticked();
    m_session.ask(
        m_store, this,
        [operations, decision](Session &session, OpenStore &open) {
            return BulkResolve(session, open).confirmation(operations, decision);
        },
        [this, operations, decision](const Result<Confirmation> &question) {
            if (!question) {
                m_problem->showError(question.error().message);
                load();
                return;
            }
            auto *dialog = new QuestionDialog(*question, this);
            const QLineEdit *note = dialog->askForNote(tr("Say what you checked"), m_note);
            connect(dialog, &QDialog::rejected, this, [this] { m_isBusy = false; });
            connect(
                dialog, &QDialog::accepted, this,
                [this, dialog, operations, decision, note] {
                    m_note = note->text();
                    resolve(operations, decision, dialog->consent());
                },
                Qt::SingleShotConnection);
            dialog->open();
        });
}

void BulkResolveDialog::resolve(const QList<Operation> &operations, Decision decision,
                                const Consent &consent)
{
    m_session.ask(
        m_store, this,
        [operations, decision, consent, note = m_note](Session &session, OpenStore &open) {
            return BulkResolve(session, open).resolve(operations, decision, consent, note);
        },
        [this](const Result<QList<Operation>> &decided) {
            if (decided) {
                m_note.clear();
            } else {
                m_problem->showStatus(
                    {decided.error().mayStillTakeEffect
                         ? tr("It is not certain whether your decision was recorded")
                         : tr("Your decision was not recorded"),
                     Tone::Bad, decided.error().message});
            }
            load();
        });
}

} // namespace portal::ui
