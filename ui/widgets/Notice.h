#pragma once

#include "core/domain/Wording.h"

#include <QLabel>

namespace portal::ui {

/// A message in place, where a message box would take the keyboard away. Hidden while it has none.
class Notice final : public QWidget
{
    Q_OBJECT

public:
    explicit Notice(const QString &objectName);

    void showStatus(const Status &status);
    void showError(const QString &message);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone = Tone::Neutral;
    QLabel *m_icon;
    QLabel *m_heading;
    QLabel *m_text;
};

} // namespace portal::ui
