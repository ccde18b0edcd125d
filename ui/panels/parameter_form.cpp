#include "ui/panels/parameter_form.h"

#include "ui/panels/slider_scale.h"
#include "ui/style/wording.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>

namespace planelab {
namespace {

QString keyOf(const ParameterSpec& spec) {
    return QString::fromUtf8(spec.key);
}

void describeParameter(QWidget& control, const ParameterSpec& spec, const QString& idSuffix = {}) {
    describeControl(control, keyOf(spec) + idSuffix, translated(spec.label), translated(spec.help));
}

QLabel* parameterLabel(const ParameterSpec& spec) {
    QLabel* label = plainLabel(translated(spec.label));
    label->setToolTip(plainToolTip(translated(spec.help)));
    return label;
}

QString shownText(const ParameterValue& value) {
    if (std::holds_alternative<std::monostate>(value)) {
        return {};
    }
    return QString::fromStdString(formatParameter(value)).replace("inf", "∞");
}

} // namespace

ParameterForm::ParameterForm(Workspace& workspace, ParameterTable table, Reader read, Writer write)
    : m_workspace(workspace), m_read(std::move(read)), m_write(std::move(write)), m_refusal(plainLabel()) {
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(qRound(4 * workspace.appearance().scale));
    for (const ParameterSpec& spec : table) {
        if (spec.inForm) {
            m_rows.push_back(spec.kind == ParameterKind::Toggle   ? toggleRow(spec)
                             : spec.kind == ParameterKind::Choice ? choiceRow(spec)
                                                                  : typedRow(spec));
            rows->addWidget(m_rows.back().widget);
        }
    }
    m_refusal->setObjectName("refusal");
    setTextColour(*m_refusal, workspace.palette().textColour(Ink::Mistake));
    rows->addWidget(m_refusal);
    connect(&workspace.document(), &Document::changed, this, &ParameterForm::refresh);
    refresh();
}

ParameterForm::Row ParameterForm::toggleRow(const ParameterSpec& spec) {
    auto* box = new QCheckBox(plainCaption(translated(spec.label)));
    describeParameter(*box, spec);
    connect(box, &QCheckBox::clicked, this, [this, &spec](bool on) { m_write(spec, on); });
    return {&spec, box, [box](const ParameterValue& value) { box->setChecked(std::get<bool>(value)); }};
}

ParameterForm::Row ParameterForm::choiceRow(const ParameterSpec& spec) {
    auto* box = new QComboBox;
    describeParameter(*box, spec);
    for (const Choice& choice : spec.choices) {
        box->addItem(translated(choice.label));
    }
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    box->setMinimumWidth(std::min(box->sizeHint().width(), qRound(160 * m_workspace.appearance().scale)));
    box->view()->setMinimumWidth(box->sizeHint().width());
    connect(box, &QComboBox::activated, this,
            [this, &spec](int index) { m_write(spec, std::string(spec.choices[index].id)); });

    auto* row = new QWidget;
    auto* layout = new QFormLayout(row);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(0);
    layout->setHorizontalSpacing(6);
    layout->setRowWrapPolicy(QFormLayout::WrapLongRows);
    QLabel* label = parameterLabel(spec);
    label->setWordWrap(false);
    layout->addRow(label, box);
    return {&spec, row, [box, &spec](const ParameterValue& value) {
                box->setCurrentIndex(static_cast<int>(
                    std::ranges::find(spec.choices, std::get<std::string>(value), &Choice::id) -
                    spec.choices.begin()));
            }};
}

ParameterForm::Row ParameterForm::typedRow(const ParameterSpec& spec) {
    auto* field = new QLineEdit;
    describeParameter(*field, spec);
    field->setFocusPolicy(Qt::StrongFocus);
    field->setAlignment(Qt::AlignRight);
    field->setFixedWidth(qRound(56 * m_workspace.appearance().scale));
    if (std::holds_alternative<std::monostate>(spec.defaultValue)) {
        field->setPlaceholderText(tr("auto"));
    }
    connect(field, &QLineEdit::editingFinished, this, [this, field, &spec] {
        if (field->isModified()) {
            field->setModified(false);
            acceptText(spec, field->text());
        }
    });
    // Hands the keys back to the timeline.
    connect(field, &QLineEdit::returnPressed, field, &QWidget::clearFocus, Qt::QueuedConnection);

    auto* row = new QWidget;
    auto* layout = new QGridLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addWidget(parameterLabel(spec), 0, 0);
    layout->addWidget(field, 0, 1);
    if (spec.slider.low == spec.slider.high) {
        return {&spec, row, [field](const ParameterValue& value) { field->setText(shownText(value)); }};
    }

    const SliderScale scale(spec);
    auto* slider = new QSlider(Qt::Horizontal);
    describeParameter(*slider, spec, "-slider");
    slider->setRange(0, scale.lastPosition());
    layout->addWidget(slider, 1, 0, 1, 2);
    connect(slider, &QSlider::sliderPressed, &m_workspace.document(), &Document::beginGesture);
    connect(slider, &QSlider::sliderReleased, &m_workspace.document(), &Document::endGesture);
    // A key may take the slider away while it is held, and then no release would end the gesture.
    const auto held = std::make_shared<bool>(false);
    connect(slider, &QSlider::sliderPressed, slider, [held] { *held = true; });
    connect(&m_workspace.document(), &Document::gestureEnded, slider, [held] { *held = false; });
    connect(
        slider, &QObject::destroyed, &m_workspace.document(),
        [held, &document = m_workspace.document()] {
            if (*held) {
                document.endGesture();
            }
        },
        Qt::QueuedConnection);
    connect(slider, &QSlider::valueChanged, this,
            [this, &spec, scale](int position) { m_write(spec, scale.valueAt(position)); });
    return {&spec, row, [field, slider, scale](const ParameterValue& value) {
                field->setText(shownText(value));
                const double* number = std::get_if<double>(&value);
                const QSignalBlocker quiet(slider);
                if (!slider->isSliderDown()) {
                    slider->setValue(number != nullptr ? scale.positionNearest(*number)
                                                       : scale.lastPosition() / 2);
                }
            }};
}

void ParameterForm::acceptText(const ParameterSpec& spec, const QString& text) {
    const bool automatic =
        text.trimmed().isEmpty() && std::holds_alternative<std::monostate>(spec.defaultValue);
    Result<ParameterValue> value =
        automatic ? ParameterValue{} : parseParameter(spec, typedText(text).toStdString());
    std::ranges::find(m_rows, &spec, &Row::spec)->shown.reset();
    refresh();
    if (value) {
        m_write(spec, *value);
    } else {
        value.error().arguments.front() = translated(spec.label).toStdString();
        m_refusal->setText(translated(value.error()));
        m_refusal->show();
    }
}

void ParameterForm::refresh() {
    const Parameters values = m_read();
    for (Row& row : m_rows) {
        row.widget->setVisible(row.spec->applies(values) &&
                               !(row.spec->twoClassesOnly && m_workspace.scene().allClasses));
        if (const ParameterValue& value = values.at(row.spec->key); row.shown != value) {
            row.shown = value;
            row.show(value);
        }
    }
    m_refusal->hide();
}

ParameterForm* modelForm(Workspace& workspace, Side side) {
    const Model& model = workspace.model(side);
    return new ParameterForm(
        workspace, model.parameters(), [&workspace, &model] { return workspace.scene().parametersOf(model); },
        [&workspace, &model, side](const ParameterSpec& spec, const ParameterValue& value) {
            // A field that loses the focus may commit its text after the model has been switched.
            if (workspace.scene().modelOn(side) == model.id()) {
                workspace.setParameter(spec.key, value, side);
            }
        });
}

ParameterForm* displayForm(Workspace& workspace, Side side) {
    const std::string_view id = workspace.model(side).id();
    return new ParameterForm(
        workspace, presenterFor(id).displayOptions(),
        [&workspace, id] { return displayOf(workspace.scene(), id); },
        [&workspace, id](const ParameterSpec& spec, const ParameterValue& value) {
            workspace.document().changeView(
                [&](View& view) { view.display[std::string(id)].set(spec.key, value); });
        });
}

void describeControl(QWidget& control, const QString& id, const QString& name, const QString& help) {
    control.setObjectName(id);
    control.setAccessibleName(name);
    control.setAccessibleDescription(help);
    control.setToolTip(plainToolTip(help.isEmpty() ? name : help));
    control.setFocusPolicy(Qt::TabFocus);
}

} // namespace planelab
