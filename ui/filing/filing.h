#pragma once

#include "ui/filing/opener.h"

#include <deque>

namespace planelab {

class Menus;

/// Ties a window's scene to the disk: opening, saving, the title, the question on closing, and recovery.
class Filing : public QObject {
    Q_OBJECT

public:
    Filing(QWidget& window, Workspace& workspace);

    void addActions(Menus& menus);
    Opener& opener() { return m_opener; }

    /// For a window that starts on a file, which is then no edit to undo.
    void startFrom(const Origin& origin, const QString& remark = {});

    /// Shows an orphan's work as unsaved, or says why it cannot.
    void recover(const Orphan& orphan);

    bool modified() const;

    /// Whether nothing is being read or written.
    bool settled() const { return !m_opener.busy() && m_saves.empty() && m_recovery->settled(); }

signals:
    /// A sentence to show until the next edit.
    void remarked(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class ChangeOrigin;
    using Then = std::function<void()>;

    struct Save {
        Scene scene;
        QString path;
        Then then; ///< Runs only on success.
    };

    /// Unsaved work that a file was opened over. Only undo still holds it, so it keeps its copy on the disk,
    /// and closing asks about it too.
    struct Displaced {
        UnsavedWork work;
        std::unique_ptr<Recovery> copy;
        std::uint64_t id = 0;
    };

    std::unique_ptr<Recovery> makeRecovery();
    void forgetDisplaced(std::uint64_t id);
    void takeOpened(const Opened& opened);
    void follow(Recovery::Urgency urgency);
    std::optional<UnsavedWork> unsavedWork() const;
    QString titleOf(const Origin& origin) const;

    void withPath(const Origin& origin, bool alwaysAsk, const std::function<void(const QString&)>& use);
    void save(bool alwaysAsk, const Then& then = {});
    void enqueue(Save save);
    void writeNext();

    /// False if the window must stay open for now.
    bool mayClose();

    QWidget& m_window;
    Workspace& m_workspace;
    Origin m_origin;
    std::vector<Displaced> m_displaced;
    std::uint64_t m_revision = 0; ///< Counts changes to the history, so a save knows if it is still current.
    std::uint64_t m_originChanges = 0;
    bool m_discarded = false;
    bool m_closeAfterSaving = false;
    std::deque<Save> m_saves; ///< The first is being written.
    Opener m_opener;
    std::unique_ptr<Recovery> m_recovery = makeRecovery();
    LatestWorker m_saver;
};

} // namespace planelab
