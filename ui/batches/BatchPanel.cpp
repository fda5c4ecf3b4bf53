#include "ui/batches/BatchPanel.h"

#include "core/services/reports/ReportService.h"
#include "core/text/OperationText.h"
#include "core/text/Reasons.h"
#include "core/text/TimeText.h"
#include "ui/operations/QuestionDialog.h"
#include "ui/widgets/FactTable.h"
#include "ui/widgets/Parts.h"
#include "ui/widgets/RowList.h"
#include "ui/widgets/SheetFiles.h"
#include "ui/widgets/StatusPill.h"

#include <QProgressBar>

namespace portal::ui {

BatchPanel::BatchPanel(SessionThread &session)
    : m_session(session),
      m_title(makeParagraph({}, "heading")),
      m_status(new StatusPill("batchStatus")),
      m_origin(makeParagraph({}, "muted")),
      m_bar(new QProgressBar),
      m_progress(makeParagraph({}, "strong")),
      m_explanation(makeParagraph({}, "muted")),
      m_pause(makeButton(tr("Pause"), "pauseBatch")),
      m_resume(makeButton(tr("Resume"), "resumeBatch", "primary")),
      m_stop(makeButton(tr("Stop…"), "stopBatch")),
      m_counts(new FactTable(FactTable::Look::Figures)),
      m_amounts(new FactTable(FactTable::Look::Facts)),
      m_troubleList(new RowList("troubles", tr("What did not go through"))),
      m_troubleDetail(makeParagraph({}, "caption"))
{
    setProperty("role", "panel");
    m_progress->setObjectName("batchProgress");
    m_counts->setObjectName("batchCounts");
    m_amounts->setObjectName("batchAmounts");
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(tr("Progress"));
    QPushButton *results = makeButton(tr("Save the results…"), "saveResults");

    auto *heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    heading->addWidget(m_status, 0, Qt::AlignTop);
    auto *buttons = new WrappingRow;
    for (QPushButton *button : {m_pause, m_resume, m_stop, results}) {
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto *top = new QVBoxLayout;
    top->setContentsMargins(22, 0, 22, 0);
    top->setSpacing(8);
    top->addLayout(heading);
    for (QWidget *part :
         std::initializer_list<QWidget *>{m_origin, m_bar, m_progress, m_explanation}) {
        top->addWidget(part);
    }
    top->addLayout(buttons);
    top->addWidget(m_counts);
    top->addWidget(makeFrame("rule"));
    top->addWidget(m_amounts);
    m_troubleDetail->setContentsMargins(22, 0, 22, 0);
    m_troubleList->setMinimumHeight(160);
    QFrame *content = makeFrame("panel");
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scrolling(content));
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins(0, 20, 0, 8);
    column->addLayout(top);
    column->addWidget(m_troubleList, 1);
    column->addWidget(m_troubleDetail);

    for (const auto &[button, paused] : {std::pair(m_pause, true), {m_resume, false}}) {
        connect(button, &QPushButton::clicked, this, [this, paused = paused] {
            change([id = m_batch.id, paused](BatchService batches) {
                return batches.setPaused(id, paused);
            });
        });
    }
    connect(m_stop, &QPushButton::clicked, this, &BatchPanel::confirmStop);
    connect(results, &QPushButton::clicked, this, &BatchPanel::saveResults);
    connect(m_troubleList, &RowList::chosen, this, [this](const QString &id) {
        showText(m_troubleDetail, m_troubles.value(id.toInt()).status.explanation);
    });
    connect(m_troubleList, &RowList::activated, this, [this](const QModelIndex &index) {
        if (const std::optional<Operation> operation = m_troubles.value(index.row()).operation) {
            emit operationChosen(*operation);
        }
    });
}

void BatchPanel::showBatch(StoreId store, const Batch &batch, const LinkStatus &link)
{
    const Batch before = std::exchange(m_batch, batch);
    const bool isAnother = std::exchange(m_store, store) != store || before.id != batch.id;
    const Status status = batchStatus(batch, link);
    m_title->setText(titleOf(batch));
    m_status->setStatus(status);
    m_origin->setText(QStringList{batch.source, batch.askedBy, dayAndTimeText(batch.savedAt),
                                  reasonText(batch.reason)}
                          .filter(QRegularExpression("."))
                          .join("  ·  "));
    m_bar->setRange(0, int(std::max<qint64>(1, batch.orders)));
    m_bar->setValue(int(batch.succeeded));
    m_progress->setText(progressText(batch, link));
    m_explanation->setText(status.explanation);
    m_pause->setVisible(batch.canPause());
    m_resume->setVisible(batch.canResume());
    m_stop->setVisible(batch.canStop());
    m_counts->setLines(countsOf(batch));
    if (isAnother) {
        m_amounts->setLines({});
        m_troubleList->setRows({});
        m_troubleList->setCurrentId({});
        m_troubleDetail->hide();
    }
    if (isAnother || before.refused != batch.refused
        || before.unsettled.inReview != batch.unsettled.inReview) {
        loadTroubles();
    }
    if (isAnother || countsOf(before) != countsOf(batch)) {
        loadAmounts();
    }
}

void BatchPanel::loadTroubles()
{
    m_session.askAside(
        m_store, this,
        [id = m_batch.id](Session &session, OpenStore &open) {
            return BatchService(session, open).troubles(id);
        },
        [this, id = m_batch.id](const Result<QList<Trouble>> &troubles) {
            if (id != m_batch.id) {
                return;
            }
            m_troubles = troubles.value_or(QList<Trouble>());
            QList<Row> rows;
            for (const auto &[subject, status, operation] : std::as_const(m_troubles)) {
                rows.append({.id = QString::number(rows.size()),
                             .section = operation ? tr("Refused, or waiting for you")
                                                  : tr("Rows that were not sent"),
                             .title = subject,
                             .subtitle = status.explanation,
                             .status = status,
                             .hasAmount = false});
            }
            m_troubleList->setRows(rows);
        });
}

void BatchPanel::loadAmounts()
{
    // Adding up reads the whole batch, so a large one that is running is added up seldom.
    m_areAmountsStale = m_isLoadingAmounts;
    if (std::exchange(m_isLoadingAmounts, true)) {
        return;
    }
    m_session.askAside(
        m_store, this,
        [id = m_batch.id](Session &session, OpenStore &open) {
            return BatchService(session, open).amounts(id);
        },
        [this, id = m_batch.id](const Result<QMap<Tally, Sums>> &amounts) {
            if (id == m_batch.id) {
                m_amounts->setLines(
                    amounts ? linesOf(*amounts)
                            : QList<LabelledText>{{tr("Amounts"), amounts.error().message}});
            }
            QTimer::singleShot(id == m_batch.id && m_batch.canPause()
                                   ? int(std::max<qint64>(1000, m_batch.orders / 2))
                                   : 0,
                               this, [this] {
                                   m_isLoadingAmounts = false;
                                   if (m_areAmountsStale) {
                                       loadAmounts();
                                   }
                               });
        });
}

void BatchPanel::change(const std::function<Result<Batch>(BatchService)> &job)
{
    m_session.ask(
        m_store, this,
        [job](Session &session, OpenStore &open) {
            return job({session, open});
        },
        [this](const Result<Batch> &changed) {
            if (!changed) {
                emit told({tr("The batch was not changed"), Tone::Bad, changed.error().message});
            }
        });
}

void BatchPanel::confirmStop()
{
    // It is paused first, since it would go on paying while the question is read.
    const BatchId id = m_batch.id;
    if (m_batch.canPause()) {
        change([id](BatchService batches) { return batches.setPaused(id, true); });
    }
    Confirmation question = confirmationForStopping(m_batch);
    question.facts.prepend({tr("Now"), tr("It is paused, and stays so if you go back.")});
    auto *dialog = new QuestionDialog(question, window());
    connect(
        dialog, &QDialog::accepted, this,
        [this, id] { change([id](BatchService batches) { return batches.stop(id); }); },
        Qt::SingleShotConnection);
    dialog->open();
}

void BatchPanel::saveResults()
{
    chooseSheetToWrite(this, tr("Save the results"),
                       QString("batch-%1-results").arg(qint64(m_batch.id)),
                       [this, store = m_store, id = m_batch.id](const SheetTarget &target) {
                           m_session.askAside(
                               store, this,
                               [id, target](Session &session, OpenStore &open) {
                                   return BatchService(session, open).writeResults(id, target);
                               },
                               [this, target](const Result<qint64> &rows) {
                                   emit told(writingStatus(target.path, rows));
                               });
                       });
}

} // namespace portal::ui
