#include "ui/theme/Theme.h"

#include <QApplication>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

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

QColor colorIn(Scheme scheme, const QString &name)
{
    return {colorTable()[name][scheme == Scheme::Dark ? "dark" : "light"].toString()};
}

} // namespace

Scheme currentScheme()
{
    const QPalette palette = QApplication::palette();
    return palette.window().color().lightness() < palette.windowText().color().lightness()
               ? Scheme::Dark
               : Scheme::Light;
}

void apply(Scheme scheme)
{
    QApplication::setStyle("Fusion");

    // Its figures all have one width, which Qt 6.4 cannot ask of a font.
    QFont font = QApplication::font();
    font.setFamilies(QStringList{"Noto Sans"} + font.families());
    font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
    QApplication::setFont(font);

    QPalette palette(colorIn(scheme, "surface"), colorIn(scheme, "surface"));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colorIn(scheme, "text"));
        palette.setColor(QPalette::Disabled, role, colorIn(scheme, "disabled"));
    }
    palette.setColor(QPalette::Base, colorIn(scheme, "surface"));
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
    const qreal ratio = qApp->devicePixelRatio();
    const QString key = QString("%1/%2/%3").arg(name, color.name(), QString::number(size * ratio));
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap(QSize(size, size) * ratio);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        QSvgRenderer(
            resource(":/icons/" + name + ".svg").replace("currentColor", color.name().toLatin1()))
            .render(&painter);
        painter.end();
        pixmap.setDevicePixelRatio(ratio);
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

QPixmap icon(Tone tone, int size)
{
    return icon(lookOf(tone).icon, textColor(tone), size);
}

} // namespace portal::theme
