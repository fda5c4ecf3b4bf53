#include "ui/operations/ReceiptPdf.h"

#include "ui/theme/Theme.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QGuiApplication>
#include <QPdfWriter>
#include <QTextDocument>

namespace portal::ui {
namespace {

QString toHtml(const Receipt &receipt)
{
    QString rows;
    for (const auto &[label, text] : receipt.facts) {
        rows += QString("<tr><td class='muted' width='22%'>%1</td><td>%2</td></tr>")
                    .arg(label.toHtmlEscaped(), text.toHtmlEscaped());
    }
    return QString("<p class='store'>%1</p><p class='title'>%2</p><p class='amount'>%3</p>"
                   "<p class='statement'>%4</p><hr><table width='100%' cellspacing='0'>%5</table>"
                   "<hr><p class='muted'><small>%6</small></p>")
        .arg(receipt.storeName.toHtmlEscaped(), receipt.title.toHtmlEscaped(),
             receipt.amount.toHtmlEscaped(), receipt.statement.toHtmlEscaped(), rows,
             receipt.footnote.toHtmlEscaped());
}

QString styleSheet()
{
    const auto color = [](const char *name) {
        return theme::colorIn(theme::Scheme::Light, name).name();
    };
    return QString("p, td { color: %1; } .muted { color: %2; } td { padding: 4px 0; }"
                   "hr { background-color: %4; }"
                   ".store { color: %3; font-size: 12pt; font-weight: 600; margin: 0; }"
                   ".title { font-size: 20pt; font-weight: 600; margin: 0; }"
                   ".amount { font-size: 26pt; margin: 18px 0 0 0; }"
                   ".statement { font-size: 11.5pt; margin: 6px 0 18px 0; }")
        .arg(color("text"), color("muted"), color("accent"), color("outline"));
}

} // namespace

QByteArray toPdf(const Receipt &receipt)
{
    QBuffer pdf;
    pdf.open(QIODevice::WriteOnly);
    QPdfWriter writer(&pdf);
    writer.setTitle(receipt.title);
    writer.setCreator("Merchant Portal");
    writer.setPageSize(QLocale().measurementSystem() == QLocale::ImperialUSSystem
                           ? QPageSize::Letter
                           : QPageSize::A4);
    writer.setPageMargins({20, 20, 20, 20}, QPageLayout::Millimeter);
    // The unit of a style sheet's px, so that the screen's own resolution plays no part.
    writer.setResolution(96);

    QFont font = QGuiApplication::font();
    font.setPointSize(10);
    QTextDocument document;
    document.documentLayout()->setPaintDevice(&writer);
    document.setPageSize(QSizeF(writer.width(), writer.height()));
    document.setDefaultFont(font);
    document.setDefaultStyleSheet(styleSheet());
    document.setHtml(toHtml(receipt));
    document.print(&writer);
    return pdf.data();
}

} // namespace portal::ui
