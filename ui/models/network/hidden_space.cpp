#include "ui/models/network/hidden_space.h"

#include "core/data/sample_order.h"
#include "core/geometry/separability.h"
#include "ui/models/line_marks.h"
#include "ui/models/network/network_panel.h"
#include "ui/models/network/network_wiring.h"
#include "ui/models/neuron/neuron_views.h"
#include "ui/models/neuron/panel_parts.h"
#include "ui/plot/picture_view.h"

#include <QAbstractButton>
#include <QCoreApplication>

namespace planelab {
namespace {

constexpr Index mostHiddenPoints = 2000;

bool endsInTwoUnits(const Network& network) {
    return network.layers.back().weights.rows() == 2;
}

/// Every few rows and columns of the plot's grid, as the layer bends them.
void addBentGrid(Drawing& drawing, const Frame& frame) {
    const Matrix& across = *frame.surfaces[frame.surfaces.size() - 2].values;
    const Matrix& up = *frame.surfaces.back().values;
    constexpr Index lines = 8;
    constexpr Index pieces = 40;
    for (Index line = 0; line <= lines; ++line) {
        std::array<Polyline, 2> curves;
        for (Index piece = 0; piece <= pieces; ++piece) {
            const auto imageOf = [&](Index i, Index iParts, Index j, Index jParts) {
                const Index node = i * (up.rows() - 1) / iParts + j * (up.cols() - 1) / jParts * up.rows();
                return Point2(across(node), up(node));
            };
            curves[0].push_back(imageOf(line, lines, piece, pieces));
            curves[1].push_back(imageOf(piece, pieces, line, lines));
        }
        for (Polyline& curve : curves) {
            drawing.add(PathMark{std::move(curve), {Ink::Muted, 1, Qt::SolidLine, 0.4}});
        }
    }
}

Box rangeOfOutputs(Activation activation, const Matrix& images) {
    const double low = activation == Activation::Tanh ? -1 : 0;
    const double high = activation == Activation::Relu ? std::max(1.0, images.maxCoeff()) : 1;
    const double margin = 0.1 * (high - low);
    return {Point2::Constant(low - margin), Point2::Constant(high + margin)};
}

class HiddenSpacePanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(HiddenSpacePanel)

public:
    explicit HiddenSpacePanel(Workspace& workspace) : Panel(workspace), m_view(new PictureView) {
        m_view->setObjectName("hiddenSpace");
        m_view->setAccessibleName(tr("The points in the last hidden layer's space"));
        m_offer = controlRow(
            {smallButton("two-units", tr("End with two units"),
                         tr("Adds a last hidden layer of two units, or cuts the third down to two."),
                         [&workspace] {
                             reshapeNetwork(workspace, [](std::vector<double>& hidden) {
                                 hidden.resize(std::min<std::size_t>(hidden.size() + 1, mostHiddenLayers));
                                 hidden.back() = 2;
                             });
                         }),
             nullptr});
        stack(m_offer);
        stack(m_view, 2);
        stack(new ExplanationPanel(workspace, [this](const Moment& moment) { return explain(moment); }), 1);
    }

protected:
    void present(const Moment& moment) override {
        const auto& network = moment.shown<Network>();
        m_offer->setVisible(!endsInTwoUnits(network));
        m_view->setVisible(endsInTwoUnits(network));
        if (endsInTwoUnits(network)) {
            m_view->setPicture(pictureOf(moment));
        }
    }

private:
    Picture pictureOf(const Moment& moment) {
        const auto& network = moment.shown<Network>();
        const std::vector<Index> points = samplePoints(moment.problem().size(), mostHiddenPoints);
        const Problem part = moment.problem().subset(points);
        const Matrix images = network.hiddenSpace(part.x);
        m_separable = !part.hasBothClasses() || decideSeparability(images, part.positive)->separable();
        std::vector<ClassIndex> classes;
        std::vector<PointLook> looks;
        for (std::size_t k = 0; k < points.size(); ++k) {
            classes.push_back(moment.run().inputs.data->classes[part.rows[k]]);
            looks.push_back(
                PointLook::of(classes.back()).with(PointLook::Mistaken, moment.frame->mistakes[points[k]]));
        }
        const QString letter = layerLetter(network.layers.size() - 2);
        Picture picture{
            .box = rangeOfOutputs(network.rule.activation, images),
            .axes = {.xTitle = letter + "₁", .yTitle = letter + "₂"},
            .palette = moment.palette,
            .points = {.data = std::make_shared<const Dataset>(makeDataset(images, std::move(classes))),
                       .looks = std::make_shared<const std::vector<PointLook>>(std::move(looks))},
            .highlightedTerm = moment.hover.term};
        const Hyperplane output = network.layers.back().unit(0);
        addSideTints(picture.drawing, output);
        if (network.rule.activation != Activation::Step) {
            addBentGrid(picture.drawing, *moment.frame);
        }
        picture.drawing.add(LineMark{output, {Ink::Boundary, 3}, {}, "line"});
        if (moment.hoveredPoint() || moment.scene.view.probe) {
            const Point2 image = network.hiddenSpace(followedSample(moment).position.transpose()).row(0);
            picture.drawing.add(RingMark{image, 14, {Ink::Update, 3}});
        }
        return picture;
    }

    Explanation explain(const Moment& moment) const {
        if (!endsInTwoUnits(moment.shown<Network>())) {
            return {Passage::note(tr("With two units in the last hidden layer, their outputs are a new plane "
                                     "to plot the points in."))};
        }
        Explanation explanation{
            Passage::heading(m_separable ? tr("A line separates them here")
                                         : tr("No line separates them here yet")),
            Passage::note(
                tr("The hidden layers bend the plane. The output unit only draws a straight line in it."))};
        if (moment.problem().size() > mostHiddenPoints) {
            explanation.push_back(Passage::note(tr("This is a sample of %1 points.").arg(mostHiddenPoints)));
        }
        return explanation;
    }

    PictureView* m_view;
    QWidget* m_offer;
    bool m_separable = false;
};

} // namespace

PanelSpec hiddenSpacePanel() {
    return {.id = "hidden-space",
            .title = HiddenSpacePanel::tr("Hidden"),
            .make = [](Workspace& workspace) { return new HiddenSpacePanel(workspace); },
            .tall = true};
}

} // namespace planelab
