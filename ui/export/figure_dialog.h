#pragma once

#include "ui/export/animation_job.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace planelab {

/// Asks for the format and the size of a figure or an animation, and remembers them.
class FigureDialog : public QDialog {
    Q_OBJECT

public:
    enum class Subject { Figure, Animation };

    FigureDialog(Subject subject, QWidget* parent);

    /// The file's ending, without the dot. Empty for a folder of frames.
    QString ending() const;
    QString formatName() const;
    FigureOptions options(const Palette& palette) const;
    AnimationOptions animation() const;

    /// What was last chosen for a figure.
    static FigureOptions lastOptions(Subject subject, const Palette& palette);

    void accept() override;

private:
    QLayout* makeSizeRow(QSize size);

    Subject m_subject;
    QComboBox* m_format;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_mostSteps = nullptr;
    QCheckBox* m_formulas;
};

} // namespace planelab
