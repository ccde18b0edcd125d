#pragma once

#include "ui/evaluation/evaluator.h"
#include "ui/panels/panel.h"

class QButtonGroup;
class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace planelab {

class ConfusionView;
class MapView;

/// How the model does on points that it has not seen, and which settings do best.
class GeneralisationPanel : public Panel {
    Q_OBJECT

public:
    explicit GeneralisationPanel(Workspace& workspace);

    static PanelSpec spec();

    bool busy() const override { return m_evaluator.busy(); }

protected:
    void present(const Moment& moment) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum Sample { Training, HeldOut, Folded };

    QLayout* makeSettings();
    QLayout* makeScores();
    QWidget* makeWorkRow();
    void askAboutScene();
    void adopt(const QString& undoText, const Parameters& values);
    void showFindings();
    void showScores(const Moment& moment);
    QString verdict() const;

    Evaluator m_evaluator;
    FramePtr m_countedFrame;
    std::array<std::optional<Confusion>, 2> m_frameCounts; ///< For Training and HeldOut.
    bool m_stoppedByHiding = false;

    QSpinBox* m_share;
    QSpinBox* m_folds;
    QButtonGroup* m_samples;
    ConfusionView* m_confusion;
    QLabel* m_mapTitle;
    MapView* m_map;
    QLabel* m_verdict;
    QProgressBar* m_progress;
    QPushButton* m_stop;
    QPushButton* m_tune;
};

} // namespace planelab
