#pragma once

#include "ui/document/scene.h"

#include <QObject>
#include <QUndoStack>

#include <functional>

namespace planelab {

/// The scene that a window works on, with its undo history and its selection.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Scene scene = {}, QObject* parent = nullptr);
    ~Document() override;

    /// Its view always has a box.
    const Scene& scene() const { return m_scene; }

    /// Makes one undoable change, named by `text`. Successive edits with the same `mergeKey` undo as one.
    void edit(const QString& text, const std::function<void(Scene&)>& change, const QString& mergeKey = {});

    /// Swaps in an unrelated scene, view and all, undoably.
    void replace(const QString& text, Scene scene, const QString& mergeKey = {});

    /// Starts afresh with no history, as when a window opens on a file.
    void reset(Scene scene);

    /// Not an edit: it is neither undone nor counted as unsaved work.
    void changeView(const std::function<void(View&)>& change);

    /// The edits between the beginning and the end of a gesture, such as a drag, undo as one step.
    void beginGesture();
    void endGesture();
    void cancelGesture();
    bool inGesture() const { return m_gesture.has_value(); }

    void undo();
    void redo();

    /// For its texts and its clean state. Undo through the document, which first ends any gesture.
    QUndoStack& history() { return m_history; }

    /// Ascending. Points that are deleted leave it.
    const std::vector<PointId>& selection() const { return m_selection; }
    void select(std::vector<PointId> ids);

signals:
    /// The scene or its view is different.
    void changed();

    /// Comes before changed(), when the new scene has nothing to do with the old.
    void replaced();

    void selectionChanged();
    void gestureEnded();

private:
    class Command;
    enum class Extent { Edit, Replacement };

    struct Gesture {
        Scene start;
        QString text;
    };

    void show(Scene scene, Extent extent);
    void commit(const QString& text, Scene next, Extent extent, const QString& mergeKey);

    Scene m_scene;
    std::optional<Gesture> m_gesture;
    std::vector<PointId> m_selection;
    QUndoStack m_history;
};

} // namespace planelab
