#pragma once

#include "ui/formula/explanation.h"
#include "ui/models/moment.h"

#include <QStringList>

class QWidget;

namespace planelab {

class Workspace;

/// Work on a whole run that is too slow for a frame. It runs off the GUI thread, on a run with a result.
using Study = std::any (*)(const Run&, const std::stop_token&);

/// One tab beside the plot.
struct PanelSpec {
    std::string id; ///< As View::panel saves it.
    QString title;  ///< One word if at all possible.
    std::function<QWidget*(Workspace&)> make;
    bool tall = false;       ///< Takes the room of "This step" as well.
    bool needsResult = true; ///< Gives way to a sentence while there is no trained model.
    Study study = nullptr;   ///< Fills Moment::study while the tab is open.
};

/// Something that the user can tell one model to do. It gets a menu entry, and a button under the parameters.
struct ModelCommand {
    QString title;
    std::function<void(Workspace&)> run;
    bool button = true;
    std::function<bool(const Scene&)> offered; ///< Empty for always.

    bool isOffered(const Scene& scene) const { return !offered || offered(scene); }
};

/// Turns one model's frames into pictures, formulas and tables. It holds no state.
class Presenter {
public:
    virtual ~Presenter() = default;

    /// The settings under "Show". They are saved in the view, and change nothing that is learnt.
    virtual ParameterTable displayOptions() const = 0;

    /// The model's marks on the plane. Points, rings on mistakes, ghosts and the probe are drawn for it.
    virtual Drawing draw(const Moment& moment) const = 0;

    /// "This step": the arithmetic of the update, or the result.
    virtual Explanation explain(const Moment& moment) const = 0;

    /// The table of updates, after its first column, which is the step's number. Plain text.
    virtual QStringList stepColumns(const Moment& moment) const = 0;
    virtual QStringList stepCells(const Moment& moment, const Classifier& state) const = 0;

    /// The model's own tabs, which follow the common ones.
    virtual std::vector<PanelSpec> panels() const { return {}; }
    virtual std::vector<ModelCommand> commands() const { return {}; }

    /// How many key presses one step takes.
    virtual int stageCount(const Parameters& /*display*/) const { return 1; }

    /// A click on a training point that did not drag it. Returns false to let it select the point.
    virtual bool clickPoint(Workspace& /*workspace*/, const Moment& /*moment*/, Index /*point*/) const {
        return false;
    }

    /// The boundary as it is kept when it is pinned. By default the planes, or the curve where the score is
    /// 0.
    virtual Ghost ghost(const Moment& moment) const;

    /// How "All classes" decides, as a sentence.
    virtual QString allClassesRule() const;

    /// For a comparison: how large the problem that it solves is, such as "14 support vectors". Plain text.
    virtual QStringList facts(const Moment& /*moment*/) const { return {}; }
};

/// Every model has one; see registry.cpp.
const Presenter& presenterFor(std::string_view modelId);

/// The one that can read the scene's frames on a side: its model's, unless all the classes are shown.
const Presenter& presenterFor(const Scene& scene, Side side = Side::Main);

/// The display options of a model in a scene, with the defaults filled in.
Parameters displayOf(const Scene& scene, std::string_view modelId);

/// The study of the main model's open tab; null if it has none.
Study openStudy(const Scene& scene);

/// A display option that switches something on or off.
ParameterSpec displayToggle(std::string_view key, Text label, Text help, bool on = true);

} // namespace planelab
