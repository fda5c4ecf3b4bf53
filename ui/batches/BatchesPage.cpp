#include "ui/batches/BatchesPage.h"

#include "core/text/BatchText.h"
#include "core/text/OperationText.h"
#include "core/text/TimeText.h"
#include "ui/batches/BatchPanel.h"
#include "ui/batches/PreviewDialog.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/RowList.h"
#include "ui/widgets/SheetFiles.h"

#include <QDropEvent>
#include <QMimeData>
#include <QPlainTextEdit>

using namespace std::chrono_literals;

namespace portal::ui {
namespace {

constexpr int batchesPerPage = 30;

QString idOf(BatchId batch)
{
    return QString::number(qint64(batch));
}

QString droppedFile(const QDropEvent &event)
{
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls.first().toLocalFile() : QString();
}

} // namespace

BatchesPage::BatchesPage(SessionThread &session)
    : m_session(session),
      m_limit(batchesPerPage),
      m_reload(250ms, [this] { reload(); }),
      m_fromFile(makeButton(tr("From a file…"), "batchFromFile", "primary")),
      m_fromPaste(makeButton(tr("Paste a list…"), "batchFromPaste")),
      m_listOrEmpty(new QStackedWidget),
      m_list(new RowList("batchList", tr("Batches"))),
      m_empty(new EmptyState("noBatches")),
      m_panel(new BatchPanel(session))
{
    m_empty->describe("clock", tr("Opening the batches…"), {});
    m_listOrEmpty->addWidget(m_empty);
    m_listOrEmpty->addWidget(m_list);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    QWidget *header = pageHeader(tr("Batches"), tr("Many orders at once, each paid back once."),
                                 {m_fromPaste, m_fromFile});
    layout->addWidget(listWithDetails("batchesDivider", header, m_listOrEmpty, m_panel, 46));
    m_panel->hide();
    setAcceptDrops(true);
    setFocusProxy(m_fromFile);

    connect(m_fromFile, &QPushButton::clicked, this, &BatchesPage::startFromFile);
    connect(m_fromPaste, &QPushButton::clicked, this, &BatchesPage::startFromPaste);
    connect(m_list, &RowList::chosen, this, &BatchesPage::showCurrent);
    connect(m_list, &RowList::nearEnd, this, [this] {
        if (m_batches.size() == m_limit) {
            m_limit += batchesPerPage;
            reload();
        }
    });
    connect(m_panel, &BatchPanel::told, this, &BatchesPage::told);
    connect(m_panel, &BatchPanel::operationChosen, this, &BatchesPage::operationChosen);
}

void BatchesPage::setOverview(const Overview &overview)
{
    if (std::exchange(m_overview, overview).profile.uid != overview.profile.uid) {
        m_list->setCurrentId({});
        showBatches(QList<Batch>());
    }
    m_fromFile->setEnabled(!overview.profile.readOnly);
    m_fromPaste->setEnabled(!overview.profile.readOnly);
    if (isVisible()) {
        m_reload.request();
    }
}

void BatchesPage::startFromFile()
{
    chooseSheetToRead(this, tr("Choose the list of orders"),
                      [this](const QString &path) { start({.source = {path}}); });
}

void BatchesPage::startFromPaste()
{
    auto *dialog = new Dialog(tr("Paste a list"), 460, window());
    auto *text = new QPlainTextEdit;
    text->setObjectName("pastedList");
    text->setAccessibleName(tr("Orders"));
    text->setTabChangesFocus(true);
    text->setFixedHeight(260);
    dialog->addToBody(makeParagraph(
        tr("An order's number or id on each line, or cells copied from a spreadsheet."), "muted"));
    dialog->addToBody(text);
    dialog->addBackButton(tr("Close"));
    QPushButton *preview = dialog->addButton(tr("Preview"), "accept", "primary");
    preview->setEnabled(false);
    connect(text, &QPlainTextEdit::textChanged, preview,
            [text, preview] { preview->setEnabled(!text->document()->isEmpty()); });
    connect(preview, &QPushButton::clicked, this, [this, dialog, text] {
        dialog->accept();
        start({.source = {.text = text->toPlainText().toUtf8(), .textName = tr("Pasted list")}});
    });
    text->setFocus();
    dialog->open();
}

void BatchesPage::start(const BatchRequest &request)
{
    auto *dialog = new PreviewDialog(m_session, m_overview.profile, request, window());
    connect(dialog, &PreviewDialog::saved, this, [this](BatchId batch) {
        m_list->setCurrentId(idOf(batch));
        emit saved();
        reload();
    });
    dialog->open();
}

void BatchesPage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    reload();
}

void BatchesPage::dragEnterEvent(QDragEnterEvent *event)
{
    if (m_fromFile->isEnabled() && !droppedFile(*event).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void BatchesPage::dropEvent(QDropEvent *event)
{
    start({.source = {droppedFile(*event)}});
}

void BatchesPage::reload()
{
    const StoreId store = m_overview.profile.id;
    if (!isVisible() || store == StoreId()) {
        return;
    }
    m_session.ask(
        store, this,
        [limit = m_limit](Session &session, OpenStore &open) {
            return BatchService(session, open).latest(limit);
        },
        [this, store](const Result<QList<Batch>> &batches) {
            if (store == m_overview.profile.id) {
                showBatches(batches);
            }
        });
}

void BatchesPage::showBatches(const Result<QList<Batch>> &batches)
{
    m_batches = batches.value_or(QList<Batch>());
    QList<Row> rows;
    for (const Batch &batch : std::as_const(m_batches)) {
        rows.append({.id = idOf(batch.id),
                     .title = titleOf(batch),
                     .subtitle = dayAndTimeText(batch.savedAt) + "  ·  " + batch.source,
                     .amount = tr("%L1 of %L2").arg(batch.succeeded).arg(batch.orders),
                     .status = batchStatus(batch, m_overview.link)});
    }
    m_list->setRows(rows);
    if (batches) {
        m_empty->describe(
            "batches", tr("No batches yet"),
            tr("Drop a CSV, TSV or xlsx file here, paste a list, or select several orders with "
               "Ctrl or Shift.\nYou see what becomes of each row before anything is saved."));
    } else {
        m_empty->describe("alert", tr("Could not read the batches"), batches.error().message);
    }
    m_listOrEmpty->setCurrentWidget(rows.isEmpty() ? static_cast<QWidget *>(m_empty) : m_list);
    if (!rows.isEmpty() && m_list->currentId().isEmpty()) {
        m_list->setCurrentId(rows.first().id);
    }
    showCurrent();
}

void BatchesPage::showCurrent()
{
    const auto current = std::ranges::find(std::as_const(m_batches),
                                           BatchId(m_list->currentId().toLongLong()), &Batch::id);
    m_panel->setVisible(current != m_batches.cend());
    if (current != m_batches.cend()) {
        m_panel->showBatch(m_overview.profile.id, *current, m_overview.link);
    }
}

} // namespace portal::ui
