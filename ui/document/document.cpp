#include "ui/document/document.h"

#include "ui/document/dataset_patch.h"
#include "ui/document/edits.h"

#include <algorithm>
#include <utility>

namespace planelab {
namespace {

Scene withViewBox(Scene scene) {
    if (!scene.view.box) {
        scene.view.box = boxAroundPoints(scene);
    }
    return scene;
}

/// `current`, except for the parts that differ between `from` and `to`. Undo must not take back a later zoom.
View withViewChanges(View current, const View& from, const View& to) {
    const auto carry = [&](auto... parts) {
        ((current.*parts = (from.*parts == to.*parts ? current : to).*parts), ...);
    };
    carry(&View::box, &View::equalScale, &View::playhead, &View::probe, &View::panel, &View::folds,
          &View::display);
    return current;
}

} // namespace

/// The one command: it swaps two scenes.
class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& text, Scene before, Scene after, Extent extent,
            QString mergeKey)
        : QUndoCommand(text), m_document(document), m_before(std::move(before)), m_after(std::move(after)),
          m_extent(extent), m_mergeKey(std::move(mergeKey)) {
        if (m_before.data != m_after.data && m_mergeKey.isEmpty()) {
            m_patch = DatasetPatch::between(*m_before.data, *m_after.data);
        }
        if (m_patch || m_before.data == m_after.data) {
            m_before.data = m_after.data = nullptr;
        }
    }

    void undo() override {
        m_undone = true;
        go(m_after, m_before, &DatasetPatch::revertedFrom);
    }

    void redo() override {
        // QUndoStack calls this on a push too, when the change has been made already.
        if (std::exchange(m_undone, false)) {
            go(m_before, m_after, &DatasetPatch::appliedTo);
        }
    }

    int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = static_cast<const Command&>(*command);
        if (next.m_mergeKey != m_mergeKey || !next.m_after.data != !m_after.data) {
            return false;
        }
        m_after = next.m_after;
        return true;
    }

private:
    void go(Scene& from, Scene to, Dataset (DatasetPatch::*patch)(const Dataset&) const) {
        const Scene& current = m_document.scene();
        if (!to.data) {
            to.data =
                m_patch ? std::make_shared<const Dataset>((*m_patch.*patch)(*current.data)) : current.data;
        }
        if (m_extent == Extent::Replacement) {
            from.view = current.view;
        } else {
            to.view = withViewChanges(current.view, from.view, to.view);
        }
        m_document.show(std::move(to), m_extent);
    }

    Document& m_document;
    Scene m_before; ///< Without data, where the points are the same or m_patch holds the difference.
    Scene m_after;
    std::optional<DatasetPatch> m_patch;
    Extent m_extent;
    QString m_mergeKey;
    bool m_undone = false;
};

Document::Document(Scene scene, QObject* parent) : QObject(parent), m_scene(withViewBox(std::move(scene))) {}

Document::~Document() {
    // The stack announces its own emptying, and by then the listeners may be gone.
    m_history.disconnect();
}

void Document::edit(const QString& text, const std::function<void(Scene&)>& change, const QString& mergeKey) {
    Scene next = m_scene;
    change(next);
    if (startsAnotherRun(m_scene, next)) {
        forgetPointReferences(next);
    }
    if (m_gesture) {
        m_gesture->text = m_gesture->text.isEmpty() ? text : m_gesture->text;
        show(std::move(next), Extent::Edit);
    } else {
        commit(text, std::move(next), Extent::Edit, mergeKey);
    }
}

void Document::replace(const QString& text, Scene scene, const QString& mergeKey) {
    endGesture();
    commit(text, std::move(scene), Extent::Replacement, mergeKey);
}

void Document::commit(const QString& text, Scene next, Extent extent, const QString& mergeKey) {
    next = withViewBox(std::move(next));
    if (next == m_scene) {
        return;
    }
    // The scene changes only in show(), so that whoever hears of the push still finds it in step with its
    // frames.
    m_history.push(new Command(*this, text, m_scene, next, extent, mergeKey));
    show(std::move(next), extent);
}

void Document::reset(Scene scene) {
    m_gesture.reset();
    m_history.clear();
    show(std::move(scene), Extent::Replacement);
}

void Document::changeView(const std::function<void(View&)>& change) {
    Scene next = m_scene;
    change(next.view);
    if (next.view != m_scene.view) {
        show(std::move(next), Extent::Edit);
    }
}

void Document::beginGesture() {
    endGesture();
    m_gesture = Gesture{m_scene};
}

void Document::endGesture() {
    if (!m_gesture) {
        return;
    }
    Gesture gesture = *std::exchange(m_gesture, std::nullopt);
    gesture.start.view.box = m_scene.view.box;
    if (!gesture.text.isEmpty() && gesture.start != m_scene) {
        m_history.push(new Command(*this, gesture.text, std::move(gesture.start), m_scene, Extent::Edit, {}));
    }
    emit gestureEnded();
}

void Document::cancelGesture() {
    if (m_gesture) {
        show(std::exchange(m_gesture, std::nullopt)->start, Extent::Edit);
        emit gestureEnded();
    }
}

void Document::undo() {
    endGesture();
    m_history.undo();
}

void Document::redo() {
    endGesture();
    m_history.redo();
}

void Document::select(std::vector<PointId> ids) {
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    std::erase_if(ids, [this](PointId id) { return !m_scene.data->rowOf(id); });
    if (ids != m_selection) {
        m_selection = std::move(ids);
        emit selectionChanged();
    }
}

void Document::show(Scene scene, Extent extent) {
    m_scene = withViewBox(std::move(scene));
    const bool replacement = extent == Extent::Replacement;
    const auto dropped =
        std::erase_if(m_selection, [&](PointId id) { return replacement || !m_scene.data->rowOf(id); });
    if (replacement) {
        emit replaced();
    }
    emit changed();
    if (dropped > 0) {
        emit selectionChanged();
    }
}

} // namespace planelab
