#pragma once

#include "core/evaluation/confusion.h"
#include "ui/style/palette.h"

#include <QWidget>

namespace planelab {

/// A confusion matrix: a row for each true class, and a column for each predicted one.
class ConfusionView : public QWidget {
    Q_OBJECT

public:
    explicit ConfusionView(QWidget* parent = nullptr);

    /// Without counts, the cells are blank.
    void setConfusion(const std::optional<Confusion>& confusion, const QStringList& classNames,
                      const Palette& colours);
    const std::optional<Confusion>& confusion() const { return m_confusion; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Confusion> m_confusion;
    QStringList m_names;
    Palette m_colours;
};

} // namespace planelab
