#include "ui/theme/Theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>

namespace portal::theme {
namespace {

struct ToneLook
{
    const char *color;
    const char *icon;
};

ToneLook lookOf(Tone tone)
{
    switch (tone) {
    case Tone::Waiting:
        return {"waiting", "clock"};
    case Tone::Good:
        return {"good", "check"};
    case Tone::Repeat:
        return {"repeat", "repeat"};
    case Tone::Attention:
        return {"attention", "alert"};
    case Tone::Bad:
        return {"bad", "cross"};
    case Tone::Neutral:
        break;
    }
    return {"neutral", "dash"};
}

QByteArray resource(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

const QJsonObject &colorTable()
{
    static const QJsonObject table =
        QJsonDocument::fromJson(resource(":/theme/colors.json")).object();
    return table;
}

QPixmap render(const QString &name, const QColor &color, int size, qreal ratio)
{
    const QString key = QString("%1/%2/%3/%4").arg(name, color.name()).arg(size).arg(ratio);
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap(":/icons/" + name + ".png")
                     .scaledToWidth(qRound(size * ratio), Qt::SmoothTransformation);
        QPainter painter(&pixmap);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(pixmap.rect(), color);
        painter.end();
        pixmap.setDevicePixelRatio(ratio);
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

class ThemedIcon final : public QIconEngine
{
public:
    ThemedIcon(const QString &name, const QString &color, const QString &colorWhenOn)
        : m_name(name), m_color(color), m_colorWhenOn(colorWhenOn.isEmpty() ? color : colorWhenOn)
    {}

    QIconEngine *clone() const override { return new ThemedIcon(*this); }

    QPixmap pixmap(const QSize &size, QIcon::Mode /*mode*/, QIcon::State state) override
    {
        return render(m_name, colorWhen(state), std::min(size.width(), size.height()), 1);
    }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode /*mode*/,
               QIcon::State state) override
    {
        painter->drawPixmap(rect, icon(m_name, colorWhen(state), rect.height()));
    }

private:
    QColor colorWhen(QIcon::State state) const
    {
        return color(state == QIcon::On ? m_colorWhenOn : m_color);
    }

    QString m_name;
    QString m_color;
    QString m_colorWhenOn;
};

} // namespace

QColor colorIn(Scheme scheme, const QString &name)
{
    return {colorTable()[name][scheme == Scheme::Dark ? "dark" : "light"].toString()};
}

Scheme currentScheme()
{
    const QPalette palette = QApplication::palette();
    return palette.window().color().lightness() < palette.windowText().color().lightness()
               ? Scheme::Dark
               : Scheme::Light;
}

void apply(Scheme scheme)
{
    // Its digits all have one width. Qt 6.4 cannot ask another font for that.
    const QString family = "Noto Sans";
    if (QFont font = QApplication::font(); !qApp->property("isStyled").toBool()) {
        qApp->setProperty("isStyled", true);
        QApplication::setStyle("Fusion");
        font.setFamilies(QStringList{family} + font.families());
        font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
        QApplication::setFont(font);
    }

    QPalette palette(colorIn(scheme, "surface"), colorIn(scheme, "surface"));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colorIn(scheme, "text"));
        palette.setColor(QPalette::Disabled, role, colorIn(scheme, "disabled"));
    }
    palette.setColor(QPalette::Base, colorIn(scheme, "surface"));
    palette.setColor(QPalette::AlternateBase, colorIn(scheme, "canvas"));
    palette.setColor(QPalette::PlaceholderText, colorIn(scheme, "muted"));
    palette.setColor(QPalette::Highlight, colorIn(scheme, "accent"));
    palette.setColor(QPalette::HighlightedText, colorIn(scheme, "on-accent"));
    QApplication::setPalette(palette);
}

QString styleSheet()
{
    QString sheet = QString::fromUtf8(resource(":/theme/style.qss"));
    for (const QString &name : colorTable().keys()) {
        sheet.replace("${" + name + '}', color(name).name());
    }
    return sheet;
}

QColor color(const QString &name)
{
    return colorIn(currentScheme(), name);
}

QColor textColor(Tone tone)
{
    return color(lookOf(tone).color);
}

QColor fillColor(Tone tone)
{
    return color(QString(lookOf(tone).color) + "-fill");
}

QPixmap icon(const QString &name, const QColor &color, int size)
{
    return render(name, color, size, qApp->devicePixelRatio());
}

QPixmap icon(Tone tone, int size)
{
    return icon(lookOf(tone).icon, textColor(tone), size);
}

QIcon themedIcon(const QString &name, const QString &color, const QString &colorWhenOn)
{
    return QIcon(new ThemedIcon(name, color, colorWhenOn));
}

QIcon themedIcon(Tone tone)
{
    return themedIcon(lookOf(tone).icon, lookOf(tone).color);
}

} // namespace portal::theme
