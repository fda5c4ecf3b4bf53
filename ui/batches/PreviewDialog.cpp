#include "ui/batches/PreviewDialog.h"

#include "core/base/Text.h"
#include "core/domain/operation/Schedule.h"
#include "core/text/BatchText.h"
#include "core/text/OperationText.h"
#include "core/text/Reasons.h"
#include "core/text/TallyText.h"
#include "ui/operations/QuestionDialog.h"
#include "ui/widgets/ChipRow.h"
#include "ui/widgets/ChoiceList.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/Parts.h"
#include "ui/widgets/SheetFiles.h"
#include "ui/widgets/Table.h"

#include <QCheckBox>
#include <QThreadPool>

namespace portal::ui {

PreviewDialog::PreviewDialog(SessionThread &session, const StoreProfile &store,
                             BatchRequest request, QWidget *parent)
    : Dialog(tr("Preview: %1").arg(clipped(request.source.name(), 60)), 1120, parent),
      m_session(session),
      m_store(store.id),
      m_reasons(store.reasons),
      m_request(std::move(request)),
      m_action(makeComboBox("batchAction", tr("Action"))),
      m_reason(makeComboBox("batchReason", tr("Reason"))),
      m_restock(new QCheckBox(tr("Put the items back in stock"))),
      m_sheet(makeComboBox("sheet", tr("Sheet"))),
      m_encoding(makeEncodingBox()),
      m_pages(new ChipRow),
      m_question(new Notice("columnQuestion")),
      m_columns(new ChoiceList("columnRole", {tr("Column"), tr("Cells"), tr("Taken for")})),
      m_filter(new ChipRow),
      m_table(new Table("previewRows", tr("Rows"))),
      m_detail(makeParagraph({}, "caption")),
      m_summary(new Notice("previewSummary")),
      m_further(new Notice("furtherOffer")),
      m_problem(new Notice("previewProblem")),
      m_empty(new EmptyState("noPreview"))
{
    fixBodyHeight(560);
    auto *body = new QWidget;
    auto *column = new QVBoxLayout(body);
    column->setContentsMargins({});
    column->addWidget(m_problem);
    column->addWidget(m_empty, 1);
    column->addWidget(m_rows = makeRows(), 1);
    column->addWidget(m_columnsPage = makeColumns(), 1);
    addToBody(m_choices = makeChoices());
    addToBody(body);
    addBackButton(tr("Close"));
    m_continue = addButton(tr("Continue…"), "continue", "primary");
    m_continue->setDefault(true);
    connect(m_continue, &QPushButton::clicked, this, &PreviewDialog::confirm);
    m_sheet->hide();
    load();
}

QWidget *PreviewDialog::makeChoices()
{
    auto *choices = new QWidget;
    auto *row = new WrappingRow(choices);
    row->setContentsMargins({});
    row->setSpacing(8);
    m_action->addItems({tr("Refund"), tr("Cancel")});
    m_action->setCurrentIndex(int(m_request.action));
    for (const auto &[stored, shown] : reasonsForPayingBack(m_reasons)) {
        m_reason->addItem(shown, stored);
    }
    m_reason->setPlaceholderText(tr("Reason…"));
    m_reason->setCurrentIndex(-1);
    m_sheet->setPlaceholderText(tr("Choose a sheet…"));
    m_sheet->setFixedWidth(220);
    m_encoding->hide();
    m_pages->setChips({{"rowsPage", tr("Rows")}, {"columnsPage", tr("Columns")}});
    for (QWidget *widget : QWidgetList{m_action, m_reason, m_sheet, m_encoding, m_restock}) {
        row->addWidget(widget);
    }
    m_restock->setObjectName("batchRestock");
    m_restock->hide();
    row->addStretch();
    row->addWidget(m_pages);
    m_pages->setHidden(m_request.isSelection);

    connect(m_pages, &ChipRow::changed, this, [this] { setStage(m_stage); });
    connect(m_action, &QComboBox::activated, this, [this](int index) {
        m_request.action = Action(index);
        m_request.restocks = false;
        m_request.sequence = 1;
        load();
    });
    connect(m_reason, &QComboBox::activated, this, [this] {
        m_request.reason = m_reason->currentData().toString();
        m_request.sequence = 1;
        load();
    });
    connect(m_restock, &QCheckBox::clicked, this, [this](bool isChecked) {
        m_request.restocks = isChecked;
        load();
    });
    connect(m_sheet, &QComboBox::activated, this, [this](int index) {
        m_request.source.sheetName = m_sheet->itemData(index).toString();
        m_request.answers.clear();
        m_request.sequence = 1;
        load();
    });
    connect(m_encoding, &QComboBox::activated, this, [this] {
        m_request.source.encoding = m_encoding->currentData().toString();
        load();
    });
    return choices;
}

QWidget *PreviewDialog::makeColumns()
{
    auto *page = new QWidget;
    auto *column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addWidget(m_question);
    column->addWidget(m_columns, 1);
    connect(m_columns, &ChoiceList::chosen, this, [this](int line, int choice) {
        m_request.answers =
            withAnswer(m_request.answers, m_shown.columns[line].choices[choice].answer);
        m_request.sequence = 1;
        // The page is not switched while the file is read again, so that the person can go on to
        // the next box.
        m_isLookingUp = false;
        setStage(Stage::Answering);
        ask();
    });
    return page;
}

QWidget *PreviewDialog::makeRows()
{
    using enum Table::Look;
    m_table->setColumns({{tr("Row"), 4, Figure},
                         {tr("Order"), 10},
                         {tr("Customer"), 17},
                         {tr("Amount"), 10, Figure},
                         {tr("Verdict"), 10, Pill},
                         {tr("Why"), 0, Paragraph}});
    m_detail->setObjectName("rowDetail");
    auto *rows = new QWidget;
    auto *column = new QVBoxLayout(rows);
    column->setContentsMargins({});
    column->addWidget(m_filter);
    column->addWidget(m_table, 1);
    column->addWidget(m_detail);
    column->addWidget(m_further);
    column->addWidget(m_summary);
    connect(m_further->addButton(tr("Preview as a further refund"), "furtherRefund"),
            &QPushButton::clicked, this, [this] {
                m_request.sequence = m_shown.preview.furtherSequence.value_or(1);
                load();
            });
    connect(m_filter, &ChipRow::changed, this, &PreviewDialog::showRows);
    return rows;
}

PreviewDialog::~PreviewDialog()
{
    dropShown();
}

/// On another thread, since freeing 100,000 rows would stall the window.
void PreviewDialog::dropShown()
{
    m_table->setLines(0, {});
    QThreadPool::globalInstance()->start([shown = std::exchange(m_shown, {})] {});
}

void PreviewDialog::reject()
{
    if (m_stage != Stage::Saving) {
        Dialog::reject();
    }
}

void PreviewDialog::load()
{
    dropShown();
    m_isLookingUp = false;
    m_empty->describe("clock", tr("Checking each row…"), {});
    setStage(Stage::Reading);
    ask();
}

void PreviewDialog::ask()
{
    m_reading.renew();
    m_session.askAside(
        m_store, m_reading.context(),
        [request = m_request](Session &session, OpenStore &open) {
            const Result<BatchPreview> preview = BatchImportService(session, open).preview(request);
            return Result<Shown>(preview ? Shown{*preview, confirmationFor(*preview),
                                                 ordersToLookUp(*preview), columnViewsOf(*preview)}
                                         : Shown{.preview = {.sheetName = request.source.sheetName,
                                                             .sheetNames = request.sheetNames()},
                                                 .problem = preview.error().message});
        },
        [this](const Result<Shown> &result) { take(result); });
}

void PreviewDialog::take(const Result<Shown> &result)
{
    m_shown = result ? *result : Shown{.problem = result.error().message};
    const BatchPreview &preview = m_shown.preview;
    showChoices();
    showColumns();
    m_empty->describe("alert", tr("This cannot be used"), m_shown.problem);
    if (!std::exchange(m_isLookingUp, false)) {
        lookUpItems();
    }
    QList<ChipRow::Chip> chips{{"allRows", tr("All %L1").arg(preview.rows.size())}};
    for (const Verdict verdict : allValues<Verdict>()) {
        if (const qint64 count = preview.count(verdict); count > 0) {
            chips.append(
                {nameOf(verdict), verdictStatus(verdict).label + ' ' + QLocale().toString(count)});
        }
    }
    if (const qint64 count = std::ranges::count_if(preview.rows, &PreviewRow::isMixed); count > 0) {
        chips.append({"mixed", tr("Several items or tenders %L1").arg(count)});
    }
    m_filter->setChips(chips);
    showRows();
    showSummary();
    setStage(Stage::Showing);
}

void PreviewDialog::showSummary()
{
    const BatchPreview &preview = m_shown.preview;
    const QString warnings = m_shown.confirmation.warnings.join(' ');
    m_summary->showStatus(
        preview.totals.isEmpty()
            ? Status{tr("No row is ready, so there is nothing to send."), Tone::Neutral, warnings}
            : Status{m_shown.confirmation.button + ": " + toText(preview.totals), Tone::Attention,
                     warnings});
    QStringList sentences{m_isLookingUp ? tr("Looking up the orders' items in the store…")
                                        : tr("Nothing is saved yet.")};
    for (const auto &[label, text] : factsAboutColumns(preview)) {
        sentences << tr("%1: %2.").arg(label, text);
    }
    m_detail->setText(sentences.join(' '));
    m_further->hide();
    if (preview.furtherSequence) {
        m_further->showStatus({{}, Tone::Neutral, furtherRefundText(preview)});
    }
}

void PreviewDialog::showColumns()
{
    QList<ChoiceList::Line> lines;
    for (const ColumnView &column : std::as_const(m_shown.columns)) {
        QStringList choices;
        std::ranges::transform(column.choices, std::back_inserter(choices),
                               &ColumnView::Choice::text);
        lines.append(
            {column.title, column.samples, choices, int(choices.indexOf(column.takenFor))});
    }
    m_columns->setLines(lines);

    const QStringList questions = m_shown.preview.columns.questions();
    const bool wasAsking = !m_question->isHidden();
    if (questions.isEmpty() || !m_shown.problem.isEmpty()) {
        m_question->hide();
        if (wasAsking) {
            m_pages->choose("rowsPage");
        }
        return;
    }
    m_question->showStatus(
        {tr("%Ln questions before anything is paid", nullptr, int(questions.size())),
         Tone::Attention, questions.first()});
    m_pages->choose("columnsPage");
}

void PreviewDialog::showChoices()
{
    m_restock->setChecked(m_request.restocks);
    m_restock->setVisible(m_request.restocks || m_shown.preview.mayRestock);
    const BatchPreview &preview = m_shown.preview;
    m_reason->setCurrentIndex(m_reason->findData(m_request.reason));
    m_sheet->clear();
    for (const QString &name : preview.sheetNames) {
        m_sheet->addItem(tr("Sheet: %1").arg(name), name);
    }
    m_sheet->setCurrentIndex(int(preview.sheetNames.indexOf(preview.sheetName)));
    m_sheet->setVisible(preview.sheetNames.size() > 1);
    m_encoding->setVisible(!m_request.source.path.isEmpty() && preview.sheetNames.isEmpty());
}

void PreviewDialog::showRows()
{
    const QList<PreviewRow> &rows = m_shown.preview.rows;
    const std::optional<Verdict> verdict = fromName<Verdict>(m_filter->chosen());
    const bool wantsMixed = m_filter->chosen() == "mixed";
    QList<qsizetype> places;
    for (qsizetype place = 0; place < rows.size(); ++place) {
        if (wantsMixed ? rows[place].isMixed()
                       : rows[place].verdict == verdict.value_or(rows[place].verdict)) {
            places << place;
        }
    }
    m_table->setLines(places.size(), [rows, places](qsizetype index) {
        const PreviewRow &row = rows[places[index]];
        const Status status = verdictStatus(row.verdict);
        return Table::Line{{QString::number(row.number), row.label(), row.customer,
                            amountText(row.payout()), status.label, row.message},
                           status.tone};
    });
}

void PreviewDialog::lookUpItems()
{
    m_isLookingUp = !m_shown.toLookUp.isEmpty();
    if (m_isLookingUp) {
        m_session.refreshOrders(m_store, m_shown.toLookUp, m_reading.context(),
                                [this](const Result<void> &) { ask(); });
    }
}

void PreviewDialog::confirm()
{
    if (m_stage != Stage::Showing) {
        return;
    }
    // What is being confirmed must not change under the question.
    m_reading.cancel();
    m_problem->hide();
    setStage(Stage::Asking);
    m_shown.confirmation.reasons = m_reasons;
    auto *dialog = new QuestionDialog(m_shown.confirmation, this);
    const auto fields = dialog->askForReason(m_request.reason);
    connect(dialog, &QDialog::rejected, this, [this] {
        setStage(Stage::Showing);
        if (m_isLookingUp) {
            ask();
        }
    });
    connect(
        dialog, &QDialog::accepted, this,
        [this, dialog, fields] {
            save(dialog->consent(), fields.first->currentData().toString(), fields.second->text());
        },
        Qt::SingleShotConnection);
    dialog->open();
}

void PreviewDialog::save(const Consent &consent, const QString &reason, const QString &note)
{
    m_empty->describe("clock", tr("Saving the batch…"),
                      tr("Nothing is sent until all of it is saved."));
    setStage(Stage::Saving);
    m_session.ask(
        m_store, this,
        [preview = m_shown.preview, consent, reason, note](Session &session, OpenStore &open) {
            return BatchImportService(session, open)
                .save(preview, consent, reason, note, schedule::undoHold);
        },
        [this, reason](const Result<BatchId> &batch) {
            if (batch) {
                accept();
                emit saved(*batch);
                return;
            }
            m_problem->showStatus({batch.error().mayStillTakeEffect
                                       ? tr("It is not certain whether this was saved")
                                       : tr("Nothing was saved"),
                                   Tone::Bad, batch.error().message});
            m_request.reason = reason;
            m_request.sequence = 1;
            load();
        });
}

void PreviewDialog::setStage(Stage stage)
{
    m_stage = stage;
    const bool hasPreview =
        stage != Stage::Reading && stage != Stage::Saving && m_shown.problem.isEmpty();
    const bool showsColumns = m_pages->chosen() == "columnsPage" || !m_question->isHidden();
    m_rows->setVisible(hasPreview && !showsColumns);
    m_columnsPage->setVisible(hasPreview && showsColumns);
    m_empty->setVisible(!hasPreview);
    m_pages->setEnabled(m_question->isHidden());
    m_choices->setEnabled(stage != Stage::Saving);
    m_continue->setEnabled(hasPreview && stage != Stage::Answering
                           && !m_shown.preview.totals.isEmpty());
}

} // namespace portal::ui
