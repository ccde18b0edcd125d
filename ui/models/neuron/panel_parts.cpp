#include "ui/models/neuron/panel_parts.h"

#include "ui/models/neuron/notation.h"
#include "ui/panels/parameter_form.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QHBoxLayout>
#include <QToolButton>

namespace planelab {

QAbstractButton* smallButton(const QString& id, const QString& text, const QString& help,
                             std::function<void()> act) {
    auto* button = new QToolButton;
    button->setText(plainCaption(text));
    describeControl(*button, id, help, help);
    QObject::connect(button, &QAbstractButton::clicked, button, std::move(act));
    return button;
}

QCheckBox* smallSwitch(const QString& id, const QString& text, const QString& help,
                       std::function<void(bool)> act) {
    auto* box = new QCheckBox(plainCaption(text));
    describeControl(*box, id, text, help);
    QObject::connect(box, &QAbstractButton::clicked, box, std::move(act));
    return box;
}

QCheckBox* notationSwitch(Workspace& workspace) {
    return smallSwitch(
        "notation", "b = −θ",
        QCoreApplication::translate("Notation", "Writes the bias b = −θ in place of the threshold θ."),
        [&workspace](bool bias) {
            const char* chosen = bias ? "bias" : "threshold";
            const Moment moment = workspace.moment();
            const bool usual = moment.hasResult() && bias == prefersBias(moment);
            workspace.setDisplayOption("notation", std::string(usual ? "auto" : chosen));
        });
}

QWidget* controlRow(std::initializer_list<QWidget*> widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(6, 2, 6, 2);
    layout->setSpacing(3);
    for (QWidget* widget : widgets) {
        if (widget != nullptr) {
            layout->addWidget(widget);
        } else {
            layout->addStretch(1);
        }
    }
    return row;
}

Explanation studyPending() {
    return {Passage::note(QCoreApplication::translate("NeuronViews", "Working it out…"))};
}

} // namespace planelab
