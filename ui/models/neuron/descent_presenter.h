#pragma once

#include "ui/models/presenter.h"

#include <QCoreApplication>

namespace planelab {

/// What is the same for every single neuron that descends a smooth loss.
class DescentPresenter : public Presenter {
    Q_DECLARE_TR_FUNCTIONS(DescentPresenter)

public:
    QStringList stepColumns(const Moment& moment) const override;
    QStringList stepCells(const Moment& moment, const Classifier& classifier) const override;
    std::vector<PanelSpec> panels() const override;
    std::vector<ModelCommand> commands() const override;
    QStringList facts(const Moment& moment) const override;

protected:
    /// The ring on the step's point, if it has one, and the sentence on a run that diverged.
    static void addStepMarks(Drawing& drawing, const Moment& moment);

    /// The step's heading, and at the end why the run stopped.
    static Explanation describeStep(const Moment& moment);

private:
    static QString outcome(StopReason reason);
};

} // namespace planelab
