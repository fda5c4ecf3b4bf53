#pragma once

#include <QHBoxLayout>

namespace portal::ui {

/// A row that goes on in further lines where it does not fit, as in a language with longer words.
class WrappingRow final : public QHBoxLayout
{
public:
    using QHBoxLayout::QHBoxLayout;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    int minimumHeightForWidth(int width) const override { return heightForWidth(width); }
    QSize minimumSize() const override;
    void setGeometry(const QRect &rect) override;

private:
    bool fits(int width) const { return width >= QHBoxLayout::minimumSize().width(); }
    QList<std::pair<QLayoutItem *, QRect>> placesIn(const QRect &rect) const;
};

} // namespace portal::ui
