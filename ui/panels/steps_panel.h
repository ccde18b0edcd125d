#pragma once

#include "ui/panels/panel.h"

namespace planelab {

class NumberTable;

/// The table of updates. A click on a row goes to that step.
class StepsPanel : public Panel {
    Q_OBJECT

public:
    explicit StepsPanel(Workspace& workspace);

    bool busy() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void present(const Moment& moment) override;

private:
    class Steps;

    void fetchRows();

    Steps* m_steps;
    NumberTable* m_table;
    bool m_presenting = false;
};

} // namespace planelab
