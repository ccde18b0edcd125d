#include "ui/filing/import_dialog.h"

#include "ui/models/plane_picture.h"
#include "ui/plot/picture_view.h"
#include "ui/style/appearance.h"
#include "ui/style/wording.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QTableView>

namespace planelab {
namespace {

constexpr auto encodingSetting = "files/encoding";

/// Each entry's data is the name in full, and its text may be shortened.
void listNames(QComboBox& box, const std::vector<std::string>& names, const std::string& current) {
    box.clear();
    for (const std::string& name : names) {
        box.addItem(QString::fromStdString(excerpt(name)), QString::fromStdString(name));
    }
    box.setCurrentIndex(box.findData(QString::fromStdString(current)));
}

} // namespace

ImportDialog::ImportDialog(QString name, TableReading reading, const Palette& palette, QWidget* parent)
    : QDialog(parent), m_name(std::move(name)), m_reading(std::move(reading)), m_palette(palette),
      m_form(new QFormLayout), m_rows(new TablePreview(palette, this)), m_table(new QTableView),
      m_plot(new PictureView), m_summary(plainLabel()) {
    setWindowTitle(tr("Open %1").arg(m_name));
    addFileChoosers();
    addColumnChoosers();
    addClassChoosers();
    layOut();
    if (!m_reading.scene && m_reading.scene.error().remedy == Remedy::Encoding) {
        m_encodingFault = m_reading.scene.error().describe(m_name);
        m_encoding->setCurrentIndex(std::max(0, m_encoding->findData(QSettings().value(encodingSetting))));
        m_reading.options.encoding = m_encoding->currentData().toString();
    }
    refresh();
    if (!m_encodingFault.isEmpty()) {
        reread();
    }
}

void ImportDialog::accept() {
    if (!m_open->isEnabled()) {
        return;
    }
    if (!m_encodingFault.isEmpty()) {
        QSettings().setValue(encodingSetting, m_reading.options.encoding);
    }
    QDialog::accept();
}

QComboBox* ImportDialog::addChooser(const QString& id, const QString& label,
                                    const std::function<void(const QString&)>& choose) {
    auto* box = new QComboBox;
    box->setObjectName(id);
    box->setAccessibleName(label);
    box->setPlaceholderText(tr("Choose…"));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(20);
    connect(box, &QComboBox::activated, this, [this, box, choose] {
        choose(box->currentData().toString());
        reread();
    });
    m_form->addRow(label, box);
    return box;
}

void ImportDialog::addFileChoosers() {
    m_encoding = addChooser("encoding", tr("Encoding"), [this](const QString& encoding) {
        m_reading.options.encoding = encoding;
        startOver();
    });
    for (const auto& [encoding, script] : {std::pair{"GB18030", tr("Simplified Chinese")},
                                           {"Big5", tr("Traditional Chinese")},
                                           {"Shift_JIS", tr("Japanese")},
                                           {"EUC-KR", tr("Korean")},
                                           {"windows-1252", tr("Western European")},
                                           {"windows-1250", tr("Central European")},
                                           {"windows-1251", tr("Cyrillic")},
                                           {"UTF-16LE", tr("Unicode")},
                                           {"UTF-16BE", tr("Unicode")}}) {
        m_encoding->addItem(QString("%1 (%2)").arg(encoding, script), encoding);
    }
    m_sheet = addChooser("sheet", tr("Sheet"), [this](const QString& sheet) {
        m_reading.options.sheet = sheet;
        startOver();
    });
    m_decimalMark = addChooser("decimal", tr("Decimal mark"), [this](const QString& mark) {
        m_reading.options.decimalMark = mark == "." ? DecimalMark::Point : DecimalMark::Comma;
        m_reading.survey.reset();
    });
    m_decimalMark->addItem(tr("Point, as in 1,234.5"), ".");
    m_decimalMark->addItem(tr("Comma, as in 1.234,5"), ",");
}

void ImportDialog::addColumnChoosers() {
    m_label = addChooser("label", tr("Label"), [this](const QString& label) {
        ImportOptions& options = m_reading.options;
        options.label = label;
        options.positive.clear();
        options.negative.clear();
        if (options.features.contains(label)) {
            options.features.clear();
        }
    });
    for (const std::size_t axis : {0, 1}) {
        const auto choose = [this, axis](const QString& column) {
            // Choosing the other axis's column swaps the two.
            QComboBox& other = *m_axes[1 - axis];
            if (other.currentData() == column) {
                other.setCurrentIndex(other.findData(m_axes[axis]->property("shown")));
            }
            m_reading.options.features = {m_axes[0]->currentData().toString(),
                                          m_axes[1]->currentData().toString()};
            m_reading.options.features.removeAll(QString());
        };
        m_axes[axis] = addChooser(axis == 0 ? "across" : "up", axis == 0 ? tr("Across") : tr("Up"), choose);
    }
}

void ImportDialog::addClassChoosers() {
    m_positive = addChooser("positive-class", tr("Positive class"), [this](const QString& name) {
        m_reading.options.positive = name;
        if (m_reading.options.negative == name) {
            m_reading.options.negative.clear();
        }
    });
    m_negative = addChooser("negative-class", tr("Negative class"), [this](const QString& name) {
        m_reading.options.positive = m_positive->currentData().toString();
        m_reading.options.negative = name;
    });
    m_extraClasses = addChooser("extra-classes", tr("Classes to keep"), [this](const QString& /*choice*/) {
        m_reading.extraClasses = static_cast<ExtraClasses>(m_extraClasses->currentIndex());
    });
    m_extraClasses->addItems({tr("%1, and the rest as one").arg(mostClasses - 1),
                              tr("%1, and no others").arg(mostClasses), tr("%1, and no others").arg(2)});
    m_extraClasses->setCurrentIndex(0);
}

void ImportDialog::layOut() {
    m_table->setModel(m_rows);
    m_table->setAccessibleName(tr("The rows as they were read"));
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->horizontalHeader()->setResizeContentsPrecision(20);
    m_summary->setObjectName("summary");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_open = buttons->addButton(tr("Open"), QDialogButtonBox::AcceptRole);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* side = new QVBoxLayout;
    side->addLayout(m_form);
    side->addWidget(m_plot, 1);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(14);
    columns->addWidget(m_table, 5);
    columns->addLayout(side, 3);
    auto* rows = new QVBoxLayout(this);
    rows->addLayout(columns, 1);
    rows->addWidget(m_summary);
    rows->addWidget(buttons);
    m_open->setDefault(true);
    m_label->setFocus();
    resize(1120, 630);
}

void ImportDialog::startOver() {
    const ImportOptions& options = m_reading.options;
    m_reading = {
        m_reading.bytes, {options.encoding, options.sheet, options.decimalMark}, m_reading.extraClasses};
    m_reading.options.twoFeatures = true;
}

void ImportDialog::reread() {
    m_open->setEnabled(false);
    m_worker.submit([reading = m_reading](const std::stop_token& stop) { return readAgain(reading, stop); },
                    [this](TableReading reading) {
                        m_reading = std::move(reading);
                        refresh();
                    });
}

void ImportDialog::refresh() {
    refreshChoosers();
    refreshPlot();
    m_rows->show(m_reading);
    m_table->resizeColumnsToContents();
    if (const auto row = m_rows->rowOnLine(m_reading.scene ? 0 : m_reading.scene.error().line)) {
        m_table->scrollTo(m_rows->index(*row, 0), QAbstractItemView::PositionAtCenter);
    }
    m_summary->setText(summary());
    setTextColour(*m_summary, m_palette.textColour(m_reading.scene ? Ink::Text : Ink::Mistake));
    m_open->setEnabled(m_reading.scene.has_value());
}

void ImportDialog::refreshChoosers() {
    const Survey* survey = m_reading.survey.get();
    const std::vector<std::string> columns =
        survey != nullptr ? survey->columnNames() : std::vector<std::string>();
    listNames(*m_label, columns, m_reading.label ? columns[*m_reading.label] : "");
    std::vector<std::string> numeric;
    for (Index column = 0; column < std::ssize(columns); ++column) {
        if (survey->columns[column].isNumeric() && column != m_reading.label) {
            numeric.push_back(columns[column]);
        }
    }
    for (const std::size_t axis : {0, 1}) {
        listNames(*m_axes[axis], numeric, axis < m_reading.axes.size() ? columns[m_reading.axes[axis]] : "");
        m_axes[axis]->setProperty("shown", m_axes[axis]->currentData());
    }
    const std::vector<std::string>& classes = m_reading.classes;
    listNames(*m_positive, classes, classes.empty() ? "" : classes.front());
    listNames(*m_negative, {classes.begin() + (classes.empty() ? 0 : 1), classes.end()}, "");
    m_negative->insertItem(0, tr("All the others"), QString(""));
    m_negative->setCurrentIndex(std::max(0, m_negative->findData(m_reading.options.negative)));
    if (survey != nullptr) {
        listNames(*m_sheet, survey->table.sheets, survey->table.sheet);
    }
    const bool markInDoubt = !m_reading.scene && m_reading.scene.error().remedy == Remedy::DecimalMark;
    m_form->setRowVisible(m_encoding, !m_encodingFault.isEmpty());
    m_form->setRowVisible(m_sheet, m_sheet->count() > 1);
    m_form->setRowVisible(m_decimalMark, markInDoubt || m_reading.options.decimalMark);
    m_form->setRowVisible(m_negative, classes.size() > 2);
    m_form->setRowVisible(m_extraClasses, std::ssize(classes) > mostClasses);
}

void ImportDialog::refreshPlot() {
    Picture picture{.axes = {.visible = false}, .palette = m_palette};
    if (m_reading.scene) {
        const Scene& scene = *m_reading.scene;
        picture = emptyPlane(scene, m_palette);
        picture.palette.scale *= 0.75;
        picture.points = {
            std::make_shared<const Dataset>(scene.data->subset(spreadSample(scene.data->size()))),
            scene.task.features[0], scene.task.features[1]};
        for (std::size_t index = 0; index < scene.data->classNames.size(); ++index) {
            const auto pointClass = static_cast<ClassIndex>(index);
            picture.drawing.legend.push_back(
                {PointLook::of(pointClass), classTitle(*scene.data, pointClass)});
        }
    }
    m_plot->setPicture(std::move(picture));
}

QString ImportDialog::summary() const {
    if (!m_reading.scene) {
        return m_reading.scene.error().describe(m_name);
    }
    QStringList sentences;
    if (!m_encodingFault.isEmpty()) {
        sentences << m_encodingFault << tr("Check that it reads well as %1.").arg(m_reading.options.encoding);
    }
    sentences << tr("Points: %L1.").arg(m_reading.points) << skippedText(m_reading.skipped);
    if (std::ssize(m_reading.classes) > mostClasses) {
        sentences
            << tr("The plane shows up to %1 of these %2 classes: the chosen ones, and then the largest.")
                   .arg(mostClasses)
                   .arg(m_reading.classes.size());
    }
    for (const Failure& note : m_reading.notes) {
        sentences << translated(note);
    }
    sentences.removeAll(QString());
    return sentences.join(' ');
}

} // namespace planelab
