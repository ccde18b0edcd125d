#include "ui/style/appearance.h"

#include "ui/plot/point_look.h"
#include "ui/style/fonts.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QLabel>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QSvgRenderer>

#include <functional>

namespace planelab {
namespace {

/// Paints at whatever size and pixel ratio it is asked for, in a square 24 units wide.
class DrawnIcon : public QIconEngine {
public:
    explicit DrawnIcon(std::function<void(QPainter&)> draw) : m_draw(std::move(draw)) {}

    QIconEngine* clone() const override { return new DrawnIcon(m_draw); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        QPixmap& image = m_drawn[{size.width(), mode == QIcon::Disabled}];
        if (image.isNull()) {
            image = QPixmap(size);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            painter.setOpacity(mode == QIcon::Disabled ? 0.3 : 1);
            painter.scale(size.width() / 24.0, size.height() / 24.0);
            m_draw(painter);
        }
        return image;
    }

private:
    std::function<void(QPainter&)> m_draw;
    std::map<std::pair<int, bool>, QPixmap> m_drawn;
};

/// Fusion is the one style that follows a palette on every platform, but its check boxes are too faint.
class HallStyle : public QProxyStyle {
public:
    HallStyle() : QProxyStyle("fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox) {
            painter->save();
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(option->palette.color(QPalette::PlaceholderText));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5));
            painter->restore();
        }
    }
};

QPalette widgetColours(const Palette& palette) {
    const bool dark = palette.theme == Theme::Dark;
    const QColor paper = palette.colour(Ink::Paper);
    const QColor window = dark ? QColor(0x22262D) : palette.theme == Theme::Light ? QColor(0xF3F5F7) : paper;
    QPalette colours(dark ? QColor(0x343A44) : window, window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        colours.setColor(role, palette.colour(Ink::Text));
        colours.setColor(QPalette::Disabled, role, withOpacity(palette.colour(Ink::Muted), 0.7));
    }
    colours.setColor(QPalette::Base, paper);
    colours.setColor(QPalette::AlternateBase, window);
    colours.setColor(QPalette::ToolTipBase, paper);
    colours.setColor(QPalette::PlaceholderText, palette.colour(Ink::Muted));
    colours.setColor(QPalette::Mid, palette.theme == Theme::Light
                                        ? QColor(0xD3D8DE)
                                        : withOpacity(palette.colour(Ink::Muted), 0.5));
    colours.setColor(QPalette::Highlight, dark ? QColor(0x2B6EA3) : palette.classColour(0));
    colours.setColor(QPalette::HighlightedText, Qt::white);
    colours.setColor(QPalette::Link, palette.classColour(0));
    return colours;
}

} // namespace

void applyAppearance(const Appearance& appearance) {
    if (dynamic_cast<HallStyle*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new HallStyle);
    }
    QApplication::setPalette(widgetColours(appearance.palette()));
    QApplication::setFont(textFont(14 * appearance.scale));
}

QIcon themedIcon(const QString& name, const Palette& palette) {
    return QIcon(new DrawnIcon([name, colour = palette.colour(Ink::Text)](QPainter& painter) {
        QFile file(":/icons/" + name + ".svg");
        if (file.open(QIODevice::ReadOnly)) {
            QSvgRenderer(file.readAll().replace("currentColor", colour.name().toLatin1()))
                .render(&painter, {0, 0, 24, 24});
        }
    }));
}

QIcon classIcon(ClassIndex pointClass, const Palette& palette) {
    return QIcon(new DrawnIcon([pointClass, theme = palette.theme](QPainter& painter) {
        paintMarker(painter, {12, 12.5}, PointLook::of(pointClass), 7.5, {.theme = theme});
    }));
}

QLabel* plainLabel(const QString& text, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

void setTextColour(QWidget& widget, const QColor& colour) {
    QPalette colours = widget.palette();
    colours.setColor(QPalette::WindowText, colour);
    widget.setPalette(colours);
}

QString plainToolTip(const QString& text) {
    return "<p>" + text.toHtmlEscaped() + "</p>";
}

QString plainCaption(QString text) {
    return text.replace('&', "&&");
}

} // namespace planelab
