#include "ui/widgets/TextDialog.h"

#include <QClipboard>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QPlainTextEdit>

namespace portal::ui {

TextDialog::TextDialog(const QString &title, const QString &introduction, const QString &text,
                       QWidget *parent)
    : Dialog(title, 880, parent), m_text(new QPlainTextEdit(text))
{
    m_text->setObjectName("text");
    m_text->setAccessibleName(title);
    m_text->setReadOnly(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_text->setTabChangesFocus(true);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_text->setFixedHeight(380);
    addToBody(makeParagraph(introduction, "muted"));
    addToBody(m_text);

    QPushButton *copy = addSideButton(tr("Copy all"), "copyText");
    connect(copy, &QPushButton::clicked, this, [copy, text] {
        QGuiApplication::clipboard()->setText(text);
        copy->setText(tr("Copied"));
    });
    addBackButton(tr("Close"))->setDefault(true);
    m_text->setFocus();
}

void TextDialog::showAsLog()
{
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->moveCursor(QTextCursor::End);
    m_text->ensureCursorVisible();
}

} // namespace portal::ui
