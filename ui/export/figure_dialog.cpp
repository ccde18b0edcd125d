#include "ui/export/figure_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QSettings>
#include <QSpinBox>

namespace planelab {
namespace {

QString figureSetting(FigureDialog::Subject subject, const char* name) {
    return QString(subject == FigureDialog::Subject::Figure ? "export/figure/" : "export/animation/") + name;
}

} // namespace

FigureDialog::FigureDialog(Subject subject, QWidget* parent)
    : QDialog(parent), m_subject(subject), m_format(new QComboBox), m_width(new QSpinBox),
      m_height(new QSpinBox), m_formulas(new QCheckBox(tr("Show the step's formulas beside the plot"))) {
    const FigureOptions last = lastOptions(subject, {});
    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(tr("Format"), m_format);
    form->addRow(tr("Size"), makeSizeRow(last.size));
    if (subject == Subject::Figure) {
        setWindowTitle(tr("Export the figure"));
        m_format->addItem(tr("PNG image"), "png");
        m_format->addItem(tr("SVG drawing"), "svg");
        m_format->addItem(tr("PDF document"), "pdf");
    } else {
        setWindowTitle(tr("Export the training run"));
        m_format->addItem(tr("Animated GIF"), "gif");
        m_format->addItem(tr("Folder of numbered PNG frames"), "");
        m_mostSteps = new QSpinBox;
        m_mostSteps->setRange(2, mostAnimatedSteps);
        m_mostSteps->setValue(static_cast<int>(AnimationOptions{}.mostSteps));
        m_mostSteps->setToolTip(tr("A longer run skips steps, more and more towards its end."));
        form->addRow(tr("Most steps shown"), m_mostSteps);
    }
    m_format->setObjectName("format");
    m_format->setCurrentIndex(
        std::clamp(QSettings().value(figureSetting(subject, "format")).toInt(), 0, m_format->count() - 1));
    m_formulas->setChecked(last.formulas);
    form->addRow(m_formulas);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QLayout* FigureDialog::makeSizeRow(QSize size) {
    auto* usual = new QComboBox;
    usual->setAccessibleName(tr("Usual sizes"));
    usual->addItem(tr("Slide"), QSize(1280, 720));
    usual->addItem(tr("Sharp slide"), QSize(2560, 1440));
    usual->addItem(tr("4:3 slide"), QSize(1024, 768));
    usual->addItem(tr("Square"), QSize(900, 900));
    usual->setPlaceholderText(tr("Other"));
    m_width->setObjectName("width");
    m_width->setAccessibleName(tr("Width in pixels"));
    m_height->setObjectName("height");
    m_height->setAccessibleName(tr("Height in pixels"));
    for (QSpinBox* side : {m_width, m_height}) {
        side->setRange(shortestFigureSide, longestFigureSide);
        connect(side, &QSpinBox::valueChanged, usual,
                [this, usual] { usual->setCurrentIndex(usual->findData(options({}).size)); });
    }
    const auto setSize = [this](QSize chosen) {
        m_width->setValue(chosen.width());
        m_height->setValue(chosen.height());
    };
    connect(usual, &QComboBox::activated, this,
            [usual, setSize](int index) { setSize(usual->itemData(index).toSize()); });
    setSize(size);
    auto* row = new QHBoxLayout;
    for (QWidget* part : std::initializer_list<QWidget*>{usual, m_width, new QLabel("×"), m_height}) {
        row->addWidget(part);
    }
    return row;
}

QString FigureDialog::ending() const {
    return m_format->currentData().toString();
}

QString FigureDialog::formatName() const {
    return m_format->currentText();
}

FigureOptions FigureDialog::options(const Palette& palette) const {
    return {{m_width->value(), m_height->value()}, palette, m_formulas->isChecked()};
}

AnimationOptions FigureDialog::animation() const {
    return {ending().isEmpty(), m_mostSteps->value()};
}

FigureOptions FigureDialog::lastOptions(Subject subject, const Palette& palette) {
    const QSettings settings;
    const QSize size = settings.value(figureSetting(subject, "size"), FigureOptions{}.size).toSize();
    return {size.expandedTo({shortestFigureSide, shortestFigureSide})
                .boundedTo({longestFigureSide, longestFigureSide}),
            palette, settings.value(figureSetting(subject, "formulas")).toBool()};
}

void FigureDialog::accept() {
    QSettings settings;
    settings.setValue(figureSetting(m_subject, "format"), m_format->currentIndex());
    settings.setValue(figureSetting(m_subject, "size"), options({}).size);
    settings.setValue(figureSetting(m_subject, "formulas"), m_formulas->isChecked());
    QDialog::accept();
}

} // namespace planelab
