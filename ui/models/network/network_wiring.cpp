#include "ui/models/network/network_wiring.h"

#include "ui/formula/tex.h"
#include "ui/models/neuron/notation.h"

#include <algorithm>
#include <cmath>

namespace planelab {
namespace {

constexpr int thumbnailNodes = 40;

/// Negative at −1, clear at 0 and positive at 1, once `shade` has mapped the field's values there.
template <typename Shade>
QImage thumbnailOf(const Field& field, const Palette& palette, Shade shade) {
    const std::array colours{palette.colour(Ink::Negative).rgb(), palette.colour(Ink::Positive).rgb()};
    const double* const values = field.values->data();
    QImage image(thumbnailNodes, thumbnailNodes, QImage::Format_ARGB32);
    for (int row = 0; row < thumbnailNodes; ++row) {
        auto* const pixels = reinterpret_cast<QRgb*>(image.scanLine(thumbnailNodes - 1 - row));
        const Index first = row * (field.grid.yCount - 1) / (thumbnailNodes - 1) * field.grid.xCount;
        for (int column = 0; column < thumbnailNodes; ++column) {
            const double strength =
                shade(values[first + column * (field.grid.xCount - 1) / (thumbnailNodes - 1)]);
            const auto alpha = static_cast<QRgb>(220 * std::fmin(std::abs(strength), 1.0));
            pixels[column] = (colours[strength > 0 ? 1 : 0] & RGB_MASK) | (alpha << 24U);
        }
    }
    return image;
}

QImage unitThumbnail(const Field& outputs, Activation activation, const Palette& palette) {
    // A ReLU is silent or positive; the others run from their low end to their high one.
    const bool zeroToOne = activation == Activation::Step || activation == Activation::Sigmoid;
    const double highest = activation == Activation::Relu ? std::max(outputs.values->maxCoeff(), 1e-300) : 1;
    return thumbnailOf(outputs, palette,
                       [=](double output) { return zeroToOne ? 2 * output - 1 : output / highest; });
}

} // namespace

Wiring networkWiring(const Layers& layers, const Inputs& inputs, QSizeF size, double scale) {
    Index tallest = inputs.count();
    Index weightCount = 0;
    for (const Layer& layer : layers) {
        tallest = std::max(tallest, layer.units());
        weightCount += layer.weights.size();
    }
    const double columnWidth = size.width() / static_cast<double>(layers.size() + 1);
    const double side =
        std::min({48 * scale, 0.62 * columnWidth, 0.9 * size.height() / static_cast<double>(tallest)});
    const auto rectOf = [&](std::size_t column, Index row, Index rows) {
        const double pitch = std::min(size.height() / static_cast<double>(rows), 2.4 * side);
        const QPointF centre((static_cast<double>(column) + 0.5) * columnWidth,
                             size.height() / 2 +
                                 pitch * (static_cast<double>(row) - static_cast<double>(rows - 1) / 2));
        return QRectF(centre - QPointF(side, side) / 2, QSizeF(side, side));
    };
    Wiring wiring{.labelsAtRest = weightCount <= 6};
    const QStringList symbols = inputSymbols(inputs);
    for (Index j = 0; j < inputs.count(); ++j) {
        wiring.nodes.push_back({.rect = rectOf(0, j, inputs.count()), .label = symbols[j]});
    }
    Index unit = 0;
    for (std::size_t l = 0; l < layers.size(); ++l) {
        const Matrix& weights = layers[l].weights;
        for (Index k = 0; k < weights.cols(); ++k, ++unit) {
            const QRectF rect = rectOf(l + 1, k, weights.cols());
            wiring.nodes.push_back({.rect = rect, .term = l == 0 ? unitTerm(k) : QString()});
            for (Index j = 0; j < weights.rows(); ++j) {
                const QRectF source = rectOf(l, j, weights.rows());
                wiring.wires.push_back({{source.right(), source.center().y(), rect.left(), rect.center().y()},
                                        weights(j, k),
                                        tex::number(weights(j, k), 3),
                                        WeightSlot{unit, j}});
            }
        }
    }
    return wiring;
}

void addThumbnails(Wiring& wiring, const Moment& moment) {
    const auto& network = moment.shown<Network>();
    const std::vector<Field>& surfaces = moment.frame->surfaces;
    for (std::size_t k = 1; k < surfaces.size(); ++k) {
        wiring.nodes[network.inputs.count() + k - 1].thumbnail =
            unitThumbnail(surfaces[k], network.rule.activation, moment.palette);
    }
    const bool sharp = network.rule.output() == Activation::Step;
    wiring.nodes.back().thumbnail = thumbnailOf(surfaces.front(), moment.palette, [sharp](double score) {
        return sharp ? (score >= 0 ? 1.0 : -1.0) : std::tanh(score / 2);
    });
    wiring.nodes.back().caption = "\\hat{y}";
    wiring.nodes.back().term = "line";
}

QString unitTerm(Index unit) {
    return QStringLiteral("unit%1").arg(unit + 1);
}

QString layerLetter(std::size_t layer) {
    constexpr std::array<char, mostHiddenLayers> letters{'h', 'u', 'v'};
    return QChar(letters[layer]);
}

} // namespace planelab
