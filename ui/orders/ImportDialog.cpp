#include "ui/orders/ImportDialog.h"

#include "core/base/Text.h"
#include "core/services/stores/StoreService.h"
#include "core/text/MessageText.h"
#include "core/text/OrderText.h"
#include "core/text/Status.h"
#include "core/text/TimeText.h"
#include "ui/widgets/ChipRow.h"
#include "ui/widgets/ChoiceList.h"
#include "ui/widgets/DayEdit.h"
#include "ui/widgets/Form.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/Parts.h"
#include "ui/widgets/SheetFiles.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QStackedWidget>

namespace portal::ui {
namespace {

constexpr int importLabelWidth = 100;

QWidget *sideBySide(const QList<Form *> &forms)
{
    auto *widget = new QWidget;
    auto *row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->setSpacing(20);
    for (Form *form : forms) {
        row->addWidget(form, 1, Qt::AlignTop);
    }
    return widget;
}

QList<LabelledText> meaningChoices()
{
    return stageChoices() << LabelledText{nameOf(OrderStage::Unknown),
                                          ImportDialog::tr("I do not know: block these orders")};
}

QString sampleText(const Order &order)
{
    QStringList parts{orderLabel(order.number, order.id), order.customerName,
                      order.createdAt ? fullDayText(toLocalTime(*order.createdAt).date())
                                      : QString(),
                      order.total ? toText(*order.total) : QString(), orderStatus(order).label};
    parts.removeAll(QString());
    return parts.join(", ");
}

} // namespace

ImportDialog::ImportDialog(SessionThread &session, StoreId store, const QString &path,
                           QWidget *parent)
    : Dialog(tr("Import orders: %1").arg(clipped(SheetSource{path}.name(), 60)), 960, parent),
      m_session(session),
      m_store(store),
      m_request{.source = {path}},
      m_tabs(new ChipRow),
      m_pages(new QStackedWidget),
      m_words(new ChoiceList("meaning", {tr("Word"), tr("Found as"), tr("Means")})),
      m_day(new DayEdit("exportDay", {}, QDate::currentDate())),
      m_result(new Notice("importResult"))
{
    m_pages->addWidget(scrolling(makeColumns()));
    m_pages->addWidget(m_words);
    m_tabs->hide();
    fixBodyHeight(510);
    auto *body = new QWidget;
    auto *column = new QVBoxLayout(body);
    column->setContentsMargins({});
    column->addWidget(m_tabs);
    column->addWidget(m_pages, 1);
    column->addWidget(makeFrame("rule"));
    column->addWidget(makeSpellings());
    column->addWidget(m_result);
    addToBody(body);
    addBackButton(tr("Close"));
    m_import = addButton(tr("Import"), "accept", "primary");
    m_import->setDefault(true);
    connect(m_import, &QPushButton::clicked, this, [this] { read(true); });
    connect(m_tabs, &ChipRow::changed, this, &ImportDialog::showPage);
    connect(m_words, &ChoiceList::chosen, this, [this](int line, int choice) {
        m_request.statuses << m_shownWords[line].word + '=' + meaningChoices()[choice].label;
        read(false);
    });
    read(false);
}

QWidget *ImportDialog::makeColumns()
{
    constexpr int fieldsPerForm = 7;
    const QList forms{new Form(importLabelWidth), new Form(importLabelWidth),
                      new Form(importLabelWidth)};
    for (const ExportField field : allValues<ExportField>()) {
        QComboBox *box = m_columns[field] = makeComboBox(nameOf(field) + "Column", {});
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        forms[int(field) / fieldsPerForm]->addField(toText(field), box);
        connect(box, &QComboBox::activated, this, [this, field](int index) {
            m_request.choices.columns[field] = index == 0 ? QString() : columnChoiceFor(index - 1);
            read(false);
        });
    }
    return sideBySide(forms);
}

QWidget *ImportDialog::makeSpellings()
{
    QLineEdit *currency = makeLineEdit("exportCurrency", tr("If rows name none"));
    QComboBox *mark = makeComboBox("decimalMark", {});
    mark->addItems({tr("As the file shows"), tr("Point: 1,234.50"), tr("Comma: 1.234,50")});
    QComboBox *dates = makeComboBox("dateOrder", {});
    dates->addItems({tr("As the file shows"), tr("Day first"), tr("Month first")});
    currency->setMaxLength(3);
    const QList forms{new Form(importLabelWidth), new Form(importLabelWidth),
                      new Form(importLabelWidth)};
    forms[0]->addField(tr("Exported on"), m_day);
    forms[0]->addField(tr("Currency code"), currency);
    forms[1]->addField(tr("Decimal mark"), mark);
    forms[2]->addField(tr("Dates"), dates);
    QComboBox *encoding = makeEncodingBox();
    encoding->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    forms[1]->addField(tr("Encoding"), encoding);
    connect(encoding, &QComboBox::activated, this, [this, encoding] {
        m_request.source.encoding = encoding->currentData().toString();
        read(false);
    });

    connect(m_day, &QDateEdit::dateChanged, this, [this](QDate day) {
        m_request.day = day;
        read(false);
    });
    connect(currency, &QLineEdit::textEdited, this, [this](const QString &code) {
        const QString whole = code.size() == 3 ? code : QString();
        if (std::exchange(m_request.choices.currency, whole) != whole) {
            read(false);
        }
    });
    connect(mark, &QComboBox::activated, this, [this](int index) {
        m_request.choices.mark = index == 0 ? std::nullopt : std::optional(DecimalMark(index - 1));
        read(false);
    });
    connect(dates, &QComboBox::activated, this, [this](int index) {
        m_request.choices.dateOrder =
            index == 0 ? std::nullopt : std::optional(DateOrder(index - 1));
        read(false);
    });
    return sideBySide(forms);
}

void ImportDialog::reject()
{
    if (isEnabled()) {
        Dialog::reject();
    }
}

void ImportDialog::read(bool writes)
{
    setEnabled(!writes);
    m_import->setEnabled(false);
    m_result->showStatus({writes ? tr("Importing…") : tr("Reading the file…"), Tone::Neutral,
                          tr("A large file takes some seconds.")});
    m_reading.renew();
    m_session.askAside(
        m_store, m_reading.context(),
        [request = m_request, writes](Session &session, OpenStore &open) {
            OrderImportService import(session, open);
            return writes ? import.run(request) : import.inspect(request);
        },
        [this, writes](const Result<ImportSummary> &summary) {
            setEnabled(true);
            if (!summary) {
                m_result->showError(summary.error().message);
            } else if (writes && summary->question.isEmpty()) {
                emit imported({tr("Imported %Ln order(s)", nullptr, int(summary->orders)),
                               Tone::Good,
                               tr("They are as of %1.").arg(fullTimeText(summary->exportedAt))});
                accept();
            } else {
                showSummary(*summary);
            }
        });
}

void ImportDialog::showSummary(const ImportSummary &summary)
{
    for (const auto &[field, box] : m_columns.asKeyValueRange()) {
        box->clear();
        box->addItems(QStringList{tr("None")} + summary.columnChoices);
        box->setCurrentIndex(summary.columns.value(field, -1) + 1);
        box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 24);
    }
    showWords(summary.words);
    if (!m_request.day) {
        const QSignalBlocker notByAPerson(m_day);
        m_day->setDate(toLocalTime(summary.exportedAt).date());
    }
    m_import->setEnabled(summary.question.isEmpty());
    if (!summary.question.isEmpty()) {
        m_result->showStatus({tr("It cannot be imported yet"), Tone::Attention, summary.question});
        return;
    }
    const QString heading = summary.skipped.isEmpty()
                                ? tr("%Ln order(s) can be imported", nullptr, int(summary.orders))
                                : tr("%Ln order(s) can be imported; rows skipped: %L1, and any "
                                     "order that they name is blocked",
                                     nullptr, int(summary.orders))
                                      .arg(summary.skipped.size());
    m_result->showStatus(
        {heading, summary.skipped.isEmpty() ? Tone::Good : Tone::Attention,
         (QStringList{tr("The first is read as: %1").arg(sampleText(*summary.sample))}
          + skippedLines(summary, 1) + QStringList{clipped(summary.notes.join(' '), 380)})
             .join('\n')
             .trimmed()});
}

void ImportDialog::showWords(const QList<ExportWord> &words)
{
    const auto isOpen = [](const ExportWord &word) { return !word.stage; };
    const bool isNewlyAsked =
        std::ranges::any_of(words, isOpen) && std::ranges::none_of(m_shownWords, isOpen);
    m_shownWords = words;
    QStringList names;
    QStringList texts;
    for (const auto &[name, text] : meaningChoices()) {
        names << name;
        texts << text;
    }
    QList<ChoiceList::Line> lines;
    for (const ExportWord &word : words) {
        lines.append({word.word, word.place, texts,
                      word.stage ? int(names.indexOf(nameOf(*word.stage))) : -1});
    }
    m_words->setLines(lines);
    m_tabs->setChips(
        {{"columnsPage", tr("Columns")}, {"statusesPage", tr("Statuses %L1").arg(words.size())}});
    m_tabs->setVisible(!words.isEmpty());
    if (isNewlyAsked || words.isEmpty()) {
        m_tabs->choose(isNewlyAsked ? "statusesPage" : "columnsPage");
    }
    showPage();
}

void ImportDialog::showPage()
{
    m_pages->setCurrentIndex(int(m_tabs->chosen() == "statusesPage"));
}

} // namespace portal::ui
