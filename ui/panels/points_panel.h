#pragma once

#include "ui/panels/panel.h"

namespace planelab {

class NumberTable;

/// A column of a model's own values: one for each training point. NaN is a blank.
struct PointColumn {
    QString title;
    Vector values;
};

/// A table with a row for each point. Its selection and its hovered row are those of the plot.
class PointsPanel : public Panel {
    Q_OBJECT

public:
    using Columns = std::function<std::vector<PointColumn>(const Moment&)>;

    /// Without `columns` it shows coordinates and classes, to edit, and a blank row for a new point.
    explicit PointsPanel(Workspace& workspace, Columns columns = {});

protected:
    void present(const Moment& moment) override;
    void presentWithoutResult(const Moment& moment) override;

private:
    class Points;

    void showSelection(const Dataset& data);
    void takeSelection();

    Points* m_points;
    NumberTable* m_table;
    std::vector<PointId> m_selection;
    bool m_presenting = false;
};

} // namespace planelab
