#include "ui/presenting/prediction.h"

#include "ui/formula/tex.h"
#include "ui/models/line_marks.h"
#include "ui/tools/press.h"

#include <QLineF>

#include <algorithm>

namespace planelab {
namespace {

/// Where a line can be turned: a quarter of the way in from each end of its visible part.
std::vector<Point2> turningKnobs(const Hyperplane& line, const Box& visible) {
    const std::optional<Segment> part = clipLine(line, visible);
    if (!part) {
        return {};
    }
    return {(3 * part->from + part->to) / 4, (part->from + 3 * part->to) / 4};
}

/// A line fixes w only up to a factor, so this keeps the length and the side of `old`.
Hyperplane lineThrough(const Point2& from, const Point2& to, const Hyperplane& old) {
    const Point2 along = (to - from).stableNormalized();
    Point2 w = Point2(-along.y(), along.x()) * (old.vanished() ? 1 : old.w.stableNorm());
    w *= w.dot(old.w) < 0 ? -1 : 1;
    return {w, -w.dot(from)};
}

bool ringsPlace(const Drawing& drawing, const Point2& place) {
    return std::ranges::any_of(drawing.marks, [&](const Mark& mark) {
        const auto* ring = std::get_if<RingMark>(&mark);
        return ring != nullptr && ring->centre == place && !ring->label.isEmpty();
    });
}

} // namespace

Prediction::Prediction(Workspace& workspace) {
    follow(workspace);
}

void Prediction::follow(Workspace& workspace) {
    if (m_workspace != nullptr) {
        m_workspace->session().disconnect(this);
        m_workspace->player().disconnect(this);
    }
    m_workspace = &workspace;
    connect(&workspace.session(), &Session::frameChanged, this, &Prediction::refresh);
    connect(&workspace.player(), &Player::changed, this, &Prediction::refresh);
    refresh();
}

void Prediction::refresh() {
    const FramePtr& frame = m_workspace->session().frame();
    const bool stepping = m_workspace->player().predictsFirst() && frame && frame->step;
    const bool sameUpdate =
        stepping && m_phase != Phase::Idle && m_step == *frame->step && m_inputs == frame->run().inputs;
    const Phase phase = stepping && frame->stage ? Phase::Asking : sameUpdate ? Phase::Revealed : Phase::Idle;
    if (sameUpdate ? phase == m_phase : phase == Phase::Idle && m_phase == Phase::Idle) {
        return;
    }
    if (!sameUpdate) {
        const bool asking = phase == Phase::Asking;
        const bool straight = asking && !frame->shown->curved() && frame->planes.size() <= 2;
        m_guess = straight ? frame->planes : std::vector<Hyperplane>{};
        m_guessed = false;
        m_step = asking ? *frame->step : 0;
        m_inputs = asking ? frame->run().inputs : TrainingInputs{};
    }
    m_phase = phase;
    emit changed();
}

void Prediction::setGuess(std::size_t plane, const Hyperplane& line) {
    if (m_phase == Phase::Asking && plane < m_guess.size()) {
        m_guess[plane] = line;
        m_guessed = true;
        emit changed();
    }
}

void Prediction::draw(Drawing& drawing, const Moment& moment) const {
    // A plane of the workspace that has just been left may still be drawn once.
    const bool asking = m_phase == Phase::Asking && moment.hasResult() && moment.frame->stage;
    if (asking) {
        // The handles of the model would move its own line, and with it the question.
        drawing.handles.clear();
        const std::optional<Index> point = pointOfStep(moment);
        if (point && !ringsPlace(drawing, moment.position(*point))) {
            addPointInUse(drawing, moment, *point);
        }
    }
    const Stroke stroke{Ink::Update, 4, Qt::DashLine};
    for (const Hyperplane& line : m_guess) {
        if (m_guessed) {
            drawing.add(LineMark{line, stroke, tex::text(tr("guess"))});
        }
        for (const Point2& knob : asking ? turningKnobs(line, moment.visible) : std::vector<Point2>{}) {
            drawing.add(RingMark{knob, 9, {Ink::Update}, true});
        }
    }
}

std::unique_ptr<Gesture> Prediction::press(const Pointer& pointer) {
    if (m_phase != Phase::Asking || m_guess.empty()) {
        return nullptr;
    }
    const double reach = 1.5 * grabRadius(*m_workspace);
    const auto nearest =
        std::ranges::min_element(m_guess, {}, [&](const Hyperplane& line) { return pointer.pixelsTo(line); });
    const auto plane = static_cast<std::size_t>(nearest - m_guess.begin());
    const Hyperplane& held = *nearest;

    // A knob turns the line about the other knob. A drag from open space draws a new line.
    std::optional<Point2> pivot;
    const std::vector<Point2> knobs = turningKnobs(held, pointer.viewport.box);
    for (std::size_t i = 0; i < knobs.size(); ++i) {
        pivot = pointer.pixelsTo(knobs[i]) <= reach ? knobs[1 - i] : pivot;
    }
    if (!pivot && pointer.pixelsTo(held) > reach) {
        pivot = pointer.position();
    }
    return std::make_unique<Follow>(
        [this, plane, held, pivot, reach, start = pointer.position()](const Pointer& now) {
            if (!pivot) {
                setGuess(plane, {held.w, held.b - held.w.dot(now.position() - start)});
            } else if (now.pixelsTo(*pivot) > reach) {
                setGuess(plane, lineThrough(*pivot, now.position(), held));
            }
        });
}

} // namespace planelab
