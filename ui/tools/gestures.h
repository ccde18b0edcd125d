#pragma once

#include "ui/tools/pointer.h"
#include "ui/window/workspace.h"

#include <set>

namespace planelab {

/// What happens between the press of a button on the plane and its release.
class Gesture {
public:
    virtual ~Gesture() = default;

    virtual void moveTo(const Pointer& pointer) = 0;

    /// Called many times a second while the button is down, whether the pointer moves or not.
    virtual void hold(const Pointer& /*pointer*/) {}

    virtual void finish() {}

    /// The rubber band, if it has one.
    virtual QRectF band() const { return {}; }
};

/// In pixels: how far the current tool's brush reaches, or 0 if it has none.
double brushRadius(const Workspace& workspace);

class MovePoints : public Gesture {
public:
    /// `grabbed` is the row under the pointer; it is the one that snaps to the grid.
    MovePoints(Workspace& workspace, const Pointer& start, Index grabbed, std::vector<PointId> ids,
               std::function<void()> clicked = {});

    void moveTo(const Pointer& pointer) override;
    void finish() override;

private:
    Workspace& m_workspace;
    Pointer m_start;
    Point2 m_grabbed;
    std::vector<PointId> m_ids;
    std::vector<Point2> m_origins;
    std::function<void()> m_clicked;
    bool m_dragged = false;
};

class Spray : public Gesture {
public:
    Spray(Workspace& workspace, const Pointer& start, ClassIndex pointClass);

    void moveTo(const Pointer& pointer) override;
    void hold(const Pointer& pointer) override { puff(pointer); }

private:
    void puff(const Pointer& pointer);

    Workspace& m_workspace;
    ClassIndex m_class;
    Random m_random;
    QPointF m_lastPuff;
};

/// Does something, once, to each point that it passes over.
class Brush : public Gesture {
public:
    using Effect = void (*)(Scene&, std::span<const PointId>);

    Brush(Workspace& workspace, const Pointer& start, QString undoText, Effect effect);

    void moveTo(const Pointer& pointer) final;

private:
    Workspace& m_workspace;
    QString m_undoText;
    Effect m_effect;
    QPointF m_last;
    std::set<PointId> m_touched;
};

class RubberBand : public Gesture {
public:
    /// `kept` stays selected, whatever the band holds.
    RubberBand(Document& document, const Pointer& start, std::vector<PointId> kept);

    void moveTo(const Pointer& pointer) override;
    QRectF band() const override { return m_band; }

private:
    Document& m_document;
    Pointer m_start;
    std::vector<PointId> m_kept;
    QRectF m_band;
};

/// A gesture that only follows the pointer.
class Follow : public Gesture {
public:
    explicit Follow(std::function<void(const Pointer&)> follow) : m_follow(std::move(follow)) {}
    void moveTo(const Pointer& pointer) override { m_follow(pointer); }

private:
    std::function<void(const Pointer&)> m_follow;
};

} // namespace planelab
