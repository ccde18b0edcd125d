#include "ui/panels/data_form.h"

#include "ui/document/edits.h"
#include "ui/panels/parameter_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace planelab {
namespace {

ParameterTable presetTable() {
    static const std::vector<ParameterSpec> table{
        {.key = "size",
         .kind = ParameterKind::Integer,
         .label = translatable("DataForm", "Points"),
         .help = translatable("DataForm", "Makes the dataset again with this many points."),
         .defaultValue = 40.0,
         .allowed = {2, static_cast<double>(mostEditablePoints)},
         .slider = {4, 10'000}},
        {.key = "noise",
         .label = translatable("DataForm", "Noise"),
         .help = translatable("DataForm", "More noise scatters the points further from their shape."),
         .defaultValue = 0.5,
         .allowed = {0, 1},
         .slider = {0, 1}},
        {.key = "data-seed",
         .kind = ParameterKind::Integer,
         .label = translatable("DataForm", "Data seed"),
         .help = translatable("DataForm", "Another seed draws other points of the same shape."),
         .defaultValue = 1.0,
         .allowed = {0, std::numeric_limits<Seed>::max()}},
    };
    return table;
}

ParameterForm* presetForm(Workspace& workspace) {
    const auto read = [&workspace]() -> Parameters {
        const PresetSettings settings = workspace.scene().preset.value_or(PresetChoice{}).settings;
        return {{"size", static_cast<double>(settings.size)},
                {"noise", settings.noise},
                {"data-seed", static_cast<double>(settings.seed)}};
    };
    const auto write = [&workspace, read](const ParameterSpec& spec, const ParameterValue& value) {
        Parameters values = read();
        values.set(spec.key, value);
        if (const std::optional<PresetChoice>& preset = workspace.scene().preset) {
            workspace.loadPreset({preset->id,
                                  {values.integer("size"), values.real("noise"),
                                   static_cast<Seed>(values.integer("data-seed"))}},
                                 "preset");
        }
    };
    return new ParameterForm(workspace, presetTable(), read, write);
}

void offer(QComboBox& box, const QStringList& items, Index current) {
    if (box.property("items").toStringList() != items) {
        box.setProperty("items", items);
        box.clear();
        box.addItems(items);
    }
    box.setCurrentIndex(static_cast<int>(current));
}

} // namespace

DataForm::DataForm(Workspace& workspace)
    : m_workspace(workspace), m_layout(new QFormLayout(this)), m_preset(presetForm(workspace)),
      m_allClasses(new QCheckBox(tr("All classes"))) {
    m_layout->setContentsMargins({});
    m_layout->setVerticalSpacing(4);
    describeControl(
        *m_allClasses, "all-classes", m_allClasses->text(),
        tr("Trains each class against the rest, and gives each place to the class that claims it most."));
    m_layout->addRow(m_allClasses);
    connect(m_allClasses, &QCheckBox::clicked, &workspace, &Workspace::showAllClasses);
    m_positive =
        addChooser("positive", tr("Positive"), tr("The class that the model learns to tell from the other."),
                   [](Scene& scene, int index) {
                       scene.task.negative =
                           scene.task.negative == index ? scene.task.positive : scene.task.negative;
                       scene.task.positive = static_cast<ClassIndex>(index);
                   });
    m_negative = addChooser("negative", tr("Negative"), tr("One other class, or all the others together."),
                            [](Scene& scene, int index) {
                                // The first entry is "the rest", and the positive class is not listed.
                                const auto pointClass =
                                    static_cast<ClassIndex>(index - (index <= scene.task.positive ? 1 : 0));
                                scene.task.negative = index == 0 ? std::nullopt : std::optional(pointClass);
                            });
    for (const std::size_t axis : {0, 1}) {
        m_axes[axis] =
            addChooser(axis == 0 ? "horizontal" : "vertical", axis == 0 ? tr("Across") : tr("Up"),
                       tr("The column that is drawn along this axis."), [axis](Scene& scene, int index) {
                           std::vector<Index> axes = scene.task.features;
                           axes[1 - axis] = axes[1 - axis] == index ? axes[axis] : axes[1 - axis];
                           axes[axis] = index;
                           if (axes != scene.task.features) {
                               chooseAxes(scene, axes[0], axes[1]);
                           }
                       });
    }
    m_layout->addRow(m_preset);
    connect(&workspace.document(), &Document::changed, this, &DataForm::refresh);
    refresh();
}

QComboBox* DataForm::addChooser(const QString& id, const QString& label, const QString& help,
                                const std::function<void(Scene&, int)>& choose) {
    auto* box = new QComboBox;
    describeControl(*box, id, label, help);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(3);
    m_layout->addRow(label, box);
    connect(box, &QComboBox::activated, this, [this, label, choose](int index) {
        m_workspace.document().edit(tr("Change %1").arg(label), [&](Scene& scene) { choose(scene, index); });
    });
    return box;
}

void DataForm::refresh() {
    const Scene& scene = m_workspace.scene();
    const Task& task = scene.task;
    QStringList classes;
    for (std::size_t i = 0; i < scene.data->classNames.size(); ++i) {
        classes << classTitle(*scene.data, static_cast<ClassIndex>(i));
    }
    offer(*m_positive, classes, task.positive);
    m_allClasses->setChecked(scene.allClasses);
    m_layout->setRowVisible(m_allClasses, classes.size() > 2 || scene.allClasses);
    m_layout->setRowVisible(m_positive, !scene.allClasses);
    m_layout->setRowVisible(m_negative, classes.size() > 2 && !scene.allClasses);
    classes.removeAt(task.positive);
    offer(*m_negative, QStringList{tr("the rest")} + classes,
          task.negative ? *task.negative + (*task.negative < task.positive ? 1 : 0) : 0);

    QStringList features;
    for (Index feature = 0; feature < scene.data->values.cols(); ++feature) {
        features << featureTitle(*scene.data, feature);
    }
    for (const std::size_t axis : {0, 1}) {
        offer(*m_axes[axis], features, task.features[axis]);
        m_layout->setRowVisible(m_axes[axis], features.size() > 2);
    }
    m_layout->setRowVisible(m_preset, scene.preset && findPreset(scene.preset->id)->defaultSize > 0);
}

} // namespace planelab
