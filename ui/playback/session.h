#pragma once

#include "ui/document/document.h"
#include "ui/playback/pipeline.h"

#include <array>

namespace planelab {

/// Trains the document's model, and the compared one, whenever the scene changes.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(Document& document);

    const FramePtr& frame(Side side = Side::Main) const { return pipeline(side).frame(); }

    /// The length of the timeline, which is that of the longer run. Empty while it is not known.
    std::optional<Step> steps() const;

    struct Place {
        Step step = 0;
        Step steps = 0;
    };

    /// Where the main frame is on that timeline. Empty while it is on none.
    std::optional<Place> place() const;

    bool hasResult() const { return frame() && frame()->after; }

    /// What the plot really shows, which at equal scale is more than the view's box.
    void setVisibleBox(const Box& box);
    Box visibleBox() const { return m_visible.value_or(*m_document.scene().view.box); }

    /// True if every frame belongs to the present scene and playhead.
    bool current() const;

    /// True if no work is left, refinements included.
    bool idle() const;

signals:
    void frameChanged(planelab::Side side);

private:
    const Pipeline& pipeline(Side side) const { return m_pipelines[static_cast<std::size_t>(side)]; }
    Pipeline& pipeline(Side side) { return m_pipelines[static_cast<std::size_t>(side)]; }
    void followScene();

    Document& m_document;
    std::optional<Box> m_visible;
    std::array<Pipeline, 2> m_pipelines;
};

} // namespace planelab
