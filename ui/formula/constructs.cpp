#include "ui/formula/constructs.h"

#include <QPainterPathStroker>
#include <QTransform>

#include <algorithm>

namespace planelab::tex {
namespace {

QPainterPath bar(double left, double top, double width, double height) {
    QPainterPath path;
    path.addRect(left, top, width, height);
    return path;
}

void placeCentred(Box& whole, Box part, double width, double baseline) {
    const double left = (width - part.width) / 2;
    whole.place(std::move(part), {left, baseline});
}

// The outlines of opening delimiters start at x = 0, and run from y = −reach to +reach.

QPainterPath parenthesisOutline(double reach, double em) {
    const double width = std::min(0.2 * em + 0.1 * reach, 0.45 * em);
    const double outer = -width / 3;
    const double inner = outer + 0.12 * em;
    const double tip = 0.025 * em;
    QPainterPath path({width, -reach});
    path.cubicTo(outer, -0.55 * reach, outer, 0.55 * reach, width, reach);
    path.lineTo(width + tip, reach - tip);
    path.cubicTo(inner, 0.55 * reach, inner, -0.55 * reach, width + tip, tip - reach);
    path.closeSubpath();
    return path;
}

QPainterPath bracketOutline(double reach, double em) {
    const double stem = 0.07 * em;
    const double arm = 0.05 * em;
    QPainterPath path = bar(0, -reach, stem, 2 * reach);
    path.addRect(stem, -reach, 0.2 * em, arm);
    path.addRect(stem, reach - arm, 0.2 * em, arm);
    return path;
}

QPainterPath braceOutline(double reach, double em) {
    const double width = 0.42 * em;
    const double left = width / 2 - 0.04 * em;
    const double right = width / 2 + 0.04 * em;
    const double curl = std::min(0.3 * em, reach / 2);
    const double tip = 0.025 * em;
    QPainterPath path;
    for (const double side : {-1.0, 1.0}) {
        path.moveTo(0, 0);
        path.quadTo(right, side * tip, right, side * curl);
        path.lineTo(right, side * (reach - curl));
        path.quadTo(right, side * (reach - 2 * tip), width, side * (reach - tip));
        path.lineTo(width, side * reach);
        path.quadTo(left, side * reach, left, side * (reach - curl));
        path.lineTo(left, side * curl);
        path.quadTo(left, side * 2 * tip, 0, side * tip);
        path.closeSubpath();
    }
    return path;
}

QPainterPath openingOutline(QChar sign, double reach, double em) {
    if (QStringView(u"()").contains(sign)) {
        return parenthesisOutline(reach, em);
    }
    if (QStringView(u"[]").contains(sign)) {
        return bracketOutline(reach, em);
    }
    if (QStringView(u"{}").contains(sign)) {
        return braceOutline(reach, em);
    }
    QPainterPath bars = bar(0, -reach, 0.06 * em, 2 * reach);
    if (sign == u'‖') {
        bars.addPath(bars.translated(0.2 * em, 0));
    }
    return bars;
}

} // namespace

Box withScripts(Box base, Box below, Box above, const Style& style) {
    const double em = style.em();
    const bool both = !below.marks.empty() && !above.marks.empty();
    const double rise = std::max({0.4 * em, base.ascent - 0.33 * em, above.descent + 0.12 * em});
    double drop = std::max({0.19 * em, base.descent - 0.05 * em, below.ascent - 0.38 * em});
    if (both) {
        drop = std::max(drop, 0.14 * em + above.descent + below.ascent - rise);
    }
    const double right = base.width;
    if (!below.marks.empty()) {
        base.place(std::move(below), {right - base.overhang, drop});
    }
    if (!above.marks.empty()) {
        base.place(std::move(above), {right + 0.03 * em, -rise});
    }
    base.width += 0.04 * em;
    base.overhang = 0;
    return base;
}

Box withLimits(Box base, Box below, Box above, const Style& style) {
    const double gap = 0.16 * style.em();
    const double width = std::max({base.width, below.width, above.width});
    Box whole;
    if (!below.marks.empty()) {
        const double baseline = base.descent + gap + std::max(below.ascent, 0.4 * style.em());
        placeCentred(whole, std::move(below), width, baseline);
    }
    if (!above.marks.empty()) {
        const double baseline = -base.ascent - gap - above.descent;
        placeCentred(whole, std::move(above), width, baseline);
    }
    placeCentred(whole, std::move(base), width, 0);
    return whole;
}

Box fraction(Box numerator, Box denominator, const Style& style) {
    const double em = style.em();
    const bool display = style.level == Style::Level::Display;
    const double gap = (display ? 0.17 : 0.11) * em;
    const double margin = 0.08 * em;
    const double width = std::max(numerator.width, denominator.width) + 4 * margin;
    const double rise = std::max((display ? 0.64 : 0.42) * em, style.axis() + gap + numerator.descent);
    const double drop = std::max((display ? 0.66 : 0.36) * em, denominator.ascent + gap - style.axis());
    const double rule = style.ruleWidth();
    Box whole = outlineBox(bar(margin, -style.axis() - rule / 2, width - 2 * margin, rule), style);
    placeCentred(whole, std::move(numerator), width, -rise);
    placeCentred(whole, std::move(denominator), width, drop);
    whole.width = width;
    return whole;
}

Box radical(Box body, const Style& style) {
    const double em = style.em();
    const double top = -std::max(body.ascent, 0.6 * em) - 0.17 * em;
    const double bottom = body.descent + 0.08 * em;
    const double hook = bottom - std::min(0.5 * (bottom - top), 0.7 * em);
    QPainterPath line({0.05 * em, hook + 0.09 * em});
    line.lineTo(0.17 * em, hook);
    line.lineTo(0.37 * em, bottom);
    line.lineTo(0.64 * em, top);
    line.lineTo(0.78 * em + body.width, top);
    QPainterPathStroker stroker;
    stroker.setWidth(style.ruleWidth());
    Box whole = outlineBox(stroker.createStroke(line), style);
    whole.place(std::move(body), {0.72 * em, 0});
    return whole;
}

Box accented(Box body, QChar accent, const Style& style) {
    const double em = style.em();
    const QRectF bounds = glyphOf(accent, Face::Upright).bounds;
    const bool leans = body.marks.size() == 1 && body.marks.front().face == Face::Italic;
    const QPointF position(body.width / 2 + (leans ? 0.07 * em : 0) - em * bounds.center().x(),
                           -body.ascent - em * (0.07 + bounds.bottom()));
    Box sign = textBox({&accent, 1}, Face::Upright, style);
    sign.width = 0;
    body.place(std::move(sign), position);
    return body;
}

Box largeOperator(QChar sign, const Style& style) {
    Style large = style;
    large.baseSize *= style.level == Style::Level::Display ? 1.25 : 0.95;
    Box glyph = textBox({&sign, 1}, Face::Upright, large);
    const double baseline = (glyph.ascent - glyph.descent) / 2 - style.axis();
    Box whole;
    whole.place(std::move(glyph), {0, baseline});
    return whole;
}

Box delimiter(QChar sign, double reach, const Style& style) {
    const double em = style.em();
    if (sign == u'.') {
        return {};
    }
    if (reach <= 0.62 * em || !QStringView(u"()[]{}|‖").contains(sign)) {
        return textBox({&sign, 1}, Face::Upright, style);
    }
    QPainterPath outline = openingOutline(sign, reach + 0.06 * em, em);
    if (QStringView(u")]}").contains(sign)) {
        outline = QTransform(-1, 0, 0, 1, outline.boundingRect().right(), 0).map(outline);
    }
    Box box = outlineBox(outline.translated(0.09 * em, -style.axis()), style);
    box.width += 0.09 * em;
    return box;
}

double reachOf(const Box& box, const Style& style) {
    return std::max(box.ascent - style.axis(), box.descent + style.axis());
}

Box table(std::vector<std::vector<Box>> rows, double slackBefore, double columnGap, const Style& style) {
    const double em = style.em();
    std::vector<double> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].width);
        }
    }
    Box stack;
    for (auto& row : rows) {
        Box line{.ascent = 0.8 * em, .descent = 0.28 * em};
        double left = 0;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const double slack = widths[column] - row[column].width;
            line.place(std::move(row[column]), {left + slackBefore * slack, 0});
            left += widths[column] + columnGap;
        }
        const double baseline = stack.descent + (stack.descent > 0 ? 0.12 * em : 0) + line.ascent;
        stack.place(std::move(line), {0, baseline});
    }
    const double top = -stack.descent / 2 - style.axis();
    Box whole;
    whole.place(std::move(stack), {0, top});
    return whole;
}

} // namespace planelab::tex
