#include "ui/evaluation/map_view.h"

#include "ui/evaluation/shaded_cell.h"
#include "ui/style/fonts.h"
#include "ui/style/wording.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace planelab {
namespace {

// In pixels at scale 1.
constexpr double mapTitleRoom = 18;
constexpr double mapTickWidth = 38;
constexpr double mapTickHeight = 17;

/// By ratio, since tuning values are spread by factors. An automatic value counts as the middle.
Index nearestValue(const SweepAxis& axis, const Parameters& parameters) {
    const std::optional<double> value = axis.key.empty() ? std::nullopt : parameters.chosenReal(axis.key);
    if (!value) {
        return (axis.size() - 1) / 2;
    }
    Index nearest = 0;
    while (nearest + 1 < axis.size() && *value > std::sqrt(axis.values[nearest] * axis.values[nearest + 1])) {
        ++nearest;
    }
    return nearest;
}

std::optional<MapCell> stepOfKey(int key) {
    const MapCell step{static_cast<int>(key == Qt::Key_Right) - static_cast<int>(key == Qt::Key_Left),
                       static_cast<int>(key == Qt::Key_Up) - static_cast<int>(key == Qt::Key_Down)};
    return step == MapCell{} ? std::nullopt : std::optional(step);
}

QString wholePercent(double share) {
    // Rounding must not pass off a result with mistakes as a perfect one.
    return QString::number(share < 1 ? std::min(qRound(100 * share), 99) : 100);
}

} // namespace

QString settingsText(const Model& model, const Parameters& values) {
    QStringList settings;
    for (const ParameterSpec& spec : model.parameters()) {
        if (values.values.contains(spec.key)) {
            const std::optional<double> value = values.chosenReal(spec.key);
            settings << translated(spec.label) + " = " + (value ? numberText(*value) : MapView::tr("auto"));
        }
    }
    return settings.replaceInStrings(" ", "\u00A0").join(", ");
}

MapView::MapView(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Map of cross-validated accuracy"));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

void MapView::setMap(std::shared_ptr<const AccuracyMap> map, const Model& model, const Parameters& current,
                     const Palette& colours) {
    m_map = std::move(map);
    m_model = &model;
    m_current = current;
    m_colours = colours;
    if (m_map) {
        const auto rows = static_cast<double>(m_map->sweep.second.size());
        const double axis = mapTitleRoom + mapTickHeight;
        setMinimumHeight(qRound((axis + std::max(30.0, 17 * rows)) * colours.scale));
        setMaximumHeight(qRound((axis + 30 * rows) * colours.scale));
    }
    update();
}

QRectF MapView::gridRect() const {
    const double left = m_map->sweep.second.key.empty() ? 6 : mapTitleRoom + mapTickWidth;
    return QRectF(rect()).adjusted(left * m_colours.scale, 2, -2,
                                   -(mapTitleRoom + mapTickHeight) * m_colours.scale);
}

QRectF MapView::cellRect(MapCell cell) const {
    const QRectF grid = gridRect();
    const auto edge = [](double length, Index part, const SweepAxis& axis) {
        return std::round(length * static_cast<double>(part) / static_cast<double>(axis.size()));
    };
    const auto corner = [&](Index i, Index j) {
        return grid.bottomLeft().toPoint() + QPointF(edge(grid.width(), i, m_map->sweep.first),
                                                     -edge(grid.height(), j, m_map->sweep.second));
    };
    return {corner(cell.i, cell.j + 1), corner(cell.i + 1, cell.j)};
}

std::optional<MapCell> MapView::cellAt(QPointF position) const {
    for (Index j = 0; m_map && j < m_map->sweep.second.size(); ++j) {
        for (Index i = 0; i < m_map->sweep.first.size(); ++i) {
            if (cellRect({i, j}).contains(position)) {
                return MapCell{i, j};
            }
        }
    }
    return std::nullopt;
}

MapCell MapView::currentCell() const {
    return {nearestValue(m_map->sweep.first, m_current), nearestValue(m_map->sweep.second, m_current)};
}

bool MapView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && stepOfKey(static_cast<QKeyEvent*>(event)->key())) {
        event->accept(); // The arrows would otherwise step the timeline.
        return true;
    }
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const std::optional<MapCell> cell = cellAt(help->pos())) {
        const double accuracy = m_map->accuracy()(cell->i, cell->j);
        QToolTip::showText(help->globalPos(),
                           settingsText(*m_model, m_map->sweep.at({}, cell->i, cell->j)) + '\n' +
                               (std::isnan(accuracy) ? tr("No result") : percentText(accuracy)),
                           this, cellRect(*cell).toRect());
    }
    return true;
}

void MapView::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<MapCell> cell = cellAt(event->position());
        cell && event->button() == Qt::LeftButton) {
        emit chosen(m_map->sweep.at({}, cell->i, cell->j));
    }
}

void MapView::keyPressEvent(QKeyEvent* event) {
    const std::optional<MapCell> step = stepOfKey(event->key());
    if (!step || !m_map) {
        QWidget::keyPressEvent(event);
        return;
    }
    const Sweep& sweep = m_map->sweep;
    const MapCell from = currentCell();
    emit chosen(sweep.at({}, std::clamp<Index>(from.i + step->i, 0, sweep.first.size() - 1),
                         std::clamp<Index>(from.j + step->j, 0, sweep.second.size() - 1)));
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
    if (!m_map) {
        return;
    }
    QPainter painter(this);
    paintCells(painter);
    paintAxes(painter);
    const MapCell current = currentCell();
    const bool exact = m_map->sweep.at(m_current, current.i, current.j) == m_current;
    const QRectF outline = cellRect(current).adjusted(-0.5, -0.5, -0.5, -0.5);
    const double width = (hasFocus() ? 4 : 3) * m_colours.scale;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(m_colours.colour(Ink::Paper), width + 2));
    painter.drawRect(outline);
    painter.setPen(QPen(m_colours.colour(Ink::Update), width, exact ? Qt::SolidLine : Qt::DotLine,
                        Qt::FlatCap, Qt::MiterJoin));
    painter.drawRect(outline);
}

void MapView::paintCells(QPainter& painter) const {
    const Eigen::ArrayXXd accuracy = m_map->accuracy();
    const double highest = accuracy.isNaN().select(0, accuracy).maxCoeff();
    // Differences of a point or two must not look dramatic.
    const double lowest = std::min(accuracy.isNaN().select(1, accuracy).minCoeff(), highest - 0.05);
    for (Index j = 0; j < accuracy.cols(); ++j) {
        for (Index i = 0; i < accuracy.rows(); ++i) {
            const double value = accuracy(i, j);
            painter.setFont(textFont((value == 1 ? 10 : 12) * m_colours.scale,
                                     value == highest && value < 1 ? QFont::Bold : QFont::Normal));
            if (std::isnan(value)) {
                paintShadedCell(painter, cellRect({i, j}), m_map->tested(i, j) > 0 ? "×" : "", Ink::Muted, 0,
                                m_colours);
            } else {
                const double strength = std::pow((value - lowest) / (highest - lowest), 2);
                paintShadedCell(painter, cellRect({i, j}), wholePercent(value), Ink::Normal, strength,
                                m_colours);
            }
        }
    }
}

void MapView::paintAxes(QPainter& painter) const {
    const auto& [across, up] = m_map->sweep;
    const double scale = m_colours.scale;
    const QRectF grid = gridRect();
    const auto tick = [](double value) { return numberText(value, value < 1 ? 2 : 3); };
    painter.setFont(textFont(12 * scale));
    painter.setPen(m_colours.colour(Ink::Muted));
    const auto stride =
        static_cast<Index>(std::ceil(mapTickWidth * scale / std::max(1.0, cellRect({}).width())));
    for (Index i = 0; i < across.size(); i += stride) {
        const QString text = tick(across.values[i]);
        const double length = painter.fontMetrics().horizontalAdvance(text);
        const double left =
            std::max(0.0, std::min(cellRect({i, 0}).center().x() - length / 2, width() - length));
        painter.drawText(QRectF(left, grid.bottom(), length, mapTickHeight * scale),
                         Qt::AlignCenter | Qt::TextDontClip, text);
    }
    for (Index j = 0; j < std::ssize(up.values); ++j) {
        const QRectF row = cellRect({0, j});
        painter.drawText(QRectF(0, row.top(), grid.left() - 5 * scale, row.height()),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, tick(up.values[j]));
    }
    const auto title = [this](const SweepAxis& axis) {
        return translated(findParameter(m_model->parameters(), axis.key)->label);
    };
    painter.setFont(textFont(14 * scale));
    painter.setPen(m_colours.colour(Ink::Text));
    paintCaption(painter,
                 {grid.left(), height() - (mapTitleRoom + 2) * scale, grid.width(), mapTitleRoom * scale},
                 title(across));
    if (!up.key.empty()) {
        paintSideCaption(painter, {0, grid.top(), mapTitleRoom * scale, grid.height()}, title(up));
    }
}

} // namespace planelab
