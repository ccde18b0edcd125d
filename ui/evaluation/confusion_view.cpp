#include "ui/evaluation/confusion_view.h"

#include "ui/evaluation/shaded_cell.h"
#include "ui/style/fonts.h"

#include <QPainter>

#include <cmath>

namespace planelab {
namespace {

// In pixels at scale 1.
constexpr double confusionHeadingHeight = 19;
constexpr double confusionRowHeight = 27;

} // namespace

ConfusionView::ConfusionView(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Confusion matrix"));
}

void ConfusionView::setConfusion(const std::optional<Confusion>& confusion, const QStringList& classNames,
                                 const Palette& colours) {
    const bool matches = confusion && confusion->counts.rows() == classNames.size();
    m_confusion = matches ? confusion : std::nullopt;
    m_names = classNames;
    m_colours = colours;
    const auto rows = static_cast<double>(classNames.size());
    setFixedHeight(qRound((2 * confusionHeadingHeight + rows * confusionRowHeight) * colours.scale));
    QStringList sentences;
    for (Index actual = 0; matches && actual < classNames.size(); ++actual) {
        for (Index predicted = 0; predicted < classNames.size(); ++predicted) {
            sentences << tr("%1 predicted as %2: %3")
                             .arg(classNames[actual], classNames[predicted],
                                  QString::number(confusion->counts(actual, predicted)));
        }
    }
    setAccessibleDescription(sentences.join('\n'));
    update();
}

void ConfusionView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const double heading = confusionHeadingHeight * m_colours.scale;
    const double left = std::round(0.27 * width());
    const QSizeF cell((width() - left) / static_cast<double>(m_names.size()),
                      confusionRowHeight * m_colours.scale);
    const auto cellAt = [&](Index row, Index column) {
        return QRectF({left + static_cast<double>(column) * cell.width(),
                       2 * heading + static_cast<double>(row) * cell.height()},
                      cell);
    };
    painter.setFont(textFont(13 * m_colours.scale));
    painter.setPen(m_colours.colour(Ink::Muted));
    paintCaption(painter, {left, 0, width() - left, heading}, tr("Predicted"));
    paintCaption(painter, {0, heading, left, heading}, tr("Actual"));
    painter.setPen(m_colours.colour(Ink::Text));
    for (Index i = 0; i < m_names.size(); ++i) {
        paintCaption(painter, {cellAt(0, i).left(), heading, cell.width() - 2, heading}, m_names[i]);
        paintCaption(painter, {0, cellAt(i, 0).top(), left - 4, cell.height()}, m_names[i]);
    }
    painter.setFont(textFont((m_names.size() > 3 ? 13 : 16) * m_colours.scale, QFont::DemiBold));
    for (Index actual = 0; actual < m_names.size(); ++actual) {
        for (Index predicted = 0; predicted < m_names.size(); ++predicted) {
            const Index count = m_confusion ? m_confusion->counts(actual, predicted) : 0;
            const double share = count > 0 ? static_cast<double>(count) /
                                                 static_cast<double>(m_confusion->counts.row(actual).sum())
                                           : 0;
            const Ink ink = count == 0 ? Ink::Muted : actual == predicted ? Ink::Normal : Ink::Mistake;
            paintShadedCell(painter, cellAt(actual, predicted),
                            m_confusion ? QString::number(count) : QString(), ink, 0.45 * std::sqrt(share),
                            m_colours);
        }
    }
}

} // namespace planelab
