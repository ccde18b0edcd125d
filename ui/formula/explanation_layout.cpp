#include "ui/formula/explanation_layout.h"

#include "ui/style/fonts.h"

#include <QPainter>
#include <QTextLayout>

#include <cmath>

namespace planelab {
namespace {

// In pixels at scale 1.
constexpr double formulaSize = 19;
constexpr double sentenceSize = 15;
constexpr double noteSize = 14;
constexpr double passageGap = 9;
constexpr double gapBeforeHeading = 16;

} // namespace

ExplanationLayout::ExplanationLayout(const Explanation& explanation, const Palette& palette, double width)
    : m_size(width, 0) {
    for (const Passage& passage : explanation) {
        const double gap = passage.kind == Passage::Kind::Heading ? gapBeforeHeading : passageGap;
        const double top = m_blocks.empty() ? 0 : std::round(m_size.height() + gap * palette.scale);
        m_size.setHeight(top + (passage.kind == Passage::Kind::Formula
                                    ? addFormula(passage.text, palette, top)
                                    : addProse(passage, palette, top)));
    }
}

double ExplanationLayout::addFormula(const QString& tex, const Palette& palette, double top) {
    const Formula formula(tex, palette, formulaSize * palette.scale, m_size.width());
    m_blocks.push_back({formula, top});
    return formula.size().height();
}

double ExplanationLayout::addProse(const Passage& passage, const Palette& palette, double top) {
    const bool isNote = passage.kind == Passage::Kind::Note;
    QFont font = textFont(std::max(1.0, (isNote ? noteSize : sentenceSize) * palette.scale));
    font.setHintingPreference(QFont::PreferNoHinting); // Lines then break alike on every device.
    font.setBold(passage.kind == Passage::Kind::Heading);
    auto lines =
        std::make_shared<QTextLayout>(QString(passage.text).replace(u'\n', QChar::LineSeparator), font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    lines->setTextOption(option);
    lines->setCacheEnabled(true);
    // The pitch is fixed, because fallback fonts would each bring their own.
    const double pitch = std::round(1.4 * font.pixelSize());
    double height = 0;
    lines->beginLayout();
    for (QTextLine line = lines->createLine(); line.isValid(); line = lines->createLine()) {
        line.setLineWidth(m_size.width());
        line.setPosition({0, height + std::round(0.75 * pitch) - line.ascent()});
        height += pitch;
    }
    lines->endLayout();
    m_blocks.push_back({Prose{std::move(lines), palette.textColour(isNote ? Ink::Muted : Ink::Text)}, top});
    return height;
}

void ExplanationLayout::paint(QPainter& painter, QPointF topLeft, const QString& highlightedTerm) const {
    painter.save();
    for (const Block& block : m_blocks) {
        const QPointF corner = topLeft + QPointF(0, block.top);
        if (const auto* prose = std::get_if<Prose>(&block.content)) {
            painter.setPen(prose->colour);
            prose->lines->draw(&painter, corner);
        } else {
            std::get<Formula>(block.content).paint(painter, corner, highlightedTerm);
        }
    }
    painter.restore();
}

QString ExplanationLayout::termAt(QPointF position) const {
    for (const Block& block : m_blocks) {
        const auto* formula = std::get_if<Formula>(&block.content);
        if (QString id = formula ? formula->termAt(position - QPointF(0, block.top)) : QString();
            !id.isEmpty()) {
            return id;
        }
    }
    return {};
}

} // namespace planelab
