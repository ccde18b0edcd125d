#pragma once

#include "ui/window/workspace.h"

#include <QWidget>

class QLabel;

namespace planelab {

/// The controls for a table of parameters. Each control is named after its parameter's key.
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    using Reader = std::function<Parameters()>;
    using Writer = std::function<void(const ParameterSpec&, const ParameterValue&)>;

    /// The table must outlive the form. It reads its values again whenever the document changes.
    ParameterForm(Workspace& workspace, ParameterTable table, Reader read, Writer write);

private:
    struct Row {
        const ParameterSpec* spec = nullptr;
        QWidget* widget = nullptr;
        std::function<void(const ParameterValue&)> show;
        std::optional<ParameterValue> shown;
    };

    Row toggleRow(const ParameterSpec& spec);
    Row choiceRow(const ParameterSpec& spec);
    Row typedRow(const ParameterSpec& spec);
    void acceptText(const ParameterSpec& spec, const QString& text);
    void refresh();

    Workspace& m_workspace;
    Reader m_read;
    Writer m_write;
    std::vector<Row> m_rows;
    QLabel* m_refusal;
};

/// The forms for the parameters and the display options of the model on one side.
ParameterForm* modelForm(Workspace& workspace, Side side);
ParameterForm* displayForm(Workspace& workspace, Side side);

/// Names a control for screen readers and tests, and keeps the mouse from giving it the keys.
void describeControl(QWidget& control, const QString& id, const QString& name, const QString& help = {});

} // namespace planelab
