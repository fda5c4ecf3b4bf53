#include "ui/settings/SavedField.h"

namespace portal::ui {

SavedField::SavedField(SessionThread &session, const QString &objectName, const QString &hint,
                       const std::function<Job(const QString &)> &jobFor, QObject *parent)
    : QObject(parent),
      m_hint(hint),
      m_edit(makeLineEdit(objectName)),
      m_caption(makeParagraph(hint, "caption"))
{
    m_caption->setObjectName(objectName + "Caption");
    connect(m_edit, &QLineEdit::textEdited, this, [this] { say(m_hint, "caption"); });
    connect(m_edit, &QLineEdit::editingFinished, this, [this, &session, jobFor] {
        if (!m_edit->isModified()) {
            return;
        }
        const QString text = m_edit->text();
        session.ask(this, jobFor(text), [this, text](const Result<void> &result) {
            if (!result) {
                say(tr("Not saved. %1").arg(result.error().message), "error");
                return;
            }
            if (m_edit->text() == text) {
                m_edit->setModified(false);
                say(tr("Saved. %1").arg(m_hint), "caption");
            }
            emit saved();
        });
    });
}

void SavedField::showStored(const QString &text)
{
    if (!m_edit->isModified() && m_edit->text() != text) {
        m_edit->setText(text);
    }
}

void SavedField::leave()
{
    emit m_edit->editingFinished();
    m_edit->setModified(false);
    say(m_hint, "caption");
}

void SavedField::say(const QString &text, const char *role)
{
    m_caption->setText(text);
    setRole(m_caption, role);
    m_edit->setAccessibleDescription(text);
}

} // namespace portal::ui
