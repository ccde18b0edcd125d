#pragma once

#include "ui/models/presenter.h"
#include "ui/playback/glide.h"
#include "ui/playback/player.h"
#include "ui/style/appearance.h"
#include "ui/tools/toolbox.h"

namespace planelab {

/// All the state behind one window. Widgets keep none, so they can be built again at any time.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(Scene scene);

    Document& document() { return m_document; }
    Session& session() { return m_session; }
    Player& player() { return m_player; }
    const Scene& scene() const { return m_document.scene(); }
    const Model& model(Side side = Side::Main) const;
    const Presenter& presenter(Side side = Side::Main) const { return presenterFor(scene(), side); }

    /// What to show now. The scene must have a model on that side.
    Moment moment(Side side = Side::Main) const;
    Palette palette() const { return paletteFor(scene(), m_appearance.palette()); }

    const Appearance& appearance() const { return m_appearance; }
    void setAppearance(const Appearance& appearance);

    const Toolbox& toolbox() const { return m_toolbox; }
    void setToolbox(const Toolbox& toolbox);

    void hoverPoint(std::optional<PointId> point) { setHover({point, m_hover.term}); }
    void hoverTerm(const QString& term) { setHover({m_hover.point, term}); }

    /// An undoable edit of one of a model's parameters.
    void setParameter(std::string_view key, const ParameterValue& value, Side side = Side::Main);
    void switchModel(const Model& model, Side side = Side::Main);
    void showAllClasses(bool all);
    void setDisplayOption(std::string_view key, const ParameterValue& value, Side side = Side::Main);

    /// Makes the points off the GUI thread, and then replaces the scene's undoably.
    void loadPreset(const PresetChoice& choice, const QString& mergeKey = {});

    /// True once training has kept the picture behind the scene for long enough to say so.
    bool trainingIsSlow() const { return m_slow; }

    /// True when nothing is left to compute, glide or announce.
    bool settled() const;

signals:
    /// Anything in moment() may be different. An edit and its result usually share one signal.
    void changed();

    /// Only the planes have moved, on their way to the frame's.
    void glided();

    void toolboxChanged();
    void appearanceChanged();

private:
    void setHover(const Hover& hover);
    void followDocument();
    void followFrame(Side side);
    void followStudy();
    void announceChange(std::chrono::milliseconds within = {});

    Document m_document;
    Session m_session;
    Player m_player;
    Appearance m_appearance;
    Toolbox m_toolbox;
    Hover m_hover;
    bool m_slow = false;

    struct Motion {
        Glide glide;
        TrainingInputs inputs;
    };
    std::array<Motion, 2> m_motions;

    QTimer m_announcement;
    QTimer m_glideClock;
    QTimer m_patience;
    LatestWorker m_presetMaker;

    Study m_study = nullptr;
    RunPtr m_studied;
    std::any m_findings;
    LatestWorker m_student;
};

} // namespace planelab
