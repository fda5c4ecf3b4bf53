#pragma once

#include "core/text/Status.h"
#include "ui/widgets/IconView.h"
#include "ui/widgets/Parts.h"

namespace portal::ui {

/// A message in place, where a message box would take the keyboard away. Hidden while it has none.
class Notice final : public QWidget
{
    Q_OBJECT

public:
    enum class Shape { Box, Bar };

    explicit Notice(const QString &objectName, Shape shape = Shape::Box);

    QPushButton *addButton(const QString &text, const QString &objectName);

    void showStatus(const Status &status);
    void showError(const QString &message);

protected:
    void showEvent(QShowEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void announce();

    Shape m_shape;
    Tone m_tone = Tone::Neutral;
    bool m_isUnannounced = false;
    IconView *m_icon;
    QLabel *m_heading;
    QLabel *m_text;
};

} // namespace portal::ui
