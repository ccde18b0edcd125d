#pragma once

#include "ui/filing/table_preview.h"
#include "ui/playback/latest_worker.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QTableView;

namespace planelab {

class PictureView;

/// Shows how a table reads, and lets the user change that. Each choice is read again off the GUI thread.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(QString name, TableReading reading, const Palette& palette, QWidget* parent);

    /// Has a scene once the dialog is accepted.
    const TableReading& reading() const { return m_reading; }
    bool busy() const { return m_worker.busy(); }

    void accept() override;

private:
    /// `choose` gets the entry's data, and writes it into m_reading.
    QComboBox* addChooser(const QString& id, const QString& label,
                          const std::function<void(const QString&)>& choose);
    void addFileChoosers();
    void addColumnChoosers();
    void addClassChoosers();
    void layOut();

    /// For choices that change the table itself, so that those of columns and classes no longer hold.
    void startOver();
    void reread();

    void refresh();
    void refreshChoosers();
    void refreshPlot();
    QString summary() const;

    QString m_name;
    TableReading m_reading;
    Palette m_palette;
    QString m_encodingFault; ///< Why the file is not read as it came. Empty if it is.

    QFormLayout* m_form;
    QComboBox* m_encoding = nullptr;
    QComboBox* m_sheet = nullptr;
    QComboBox* m_decimalMark = nullptr;
    QComboBox* m_label = nullptr;
    std::array<QComboBox*, 2> m_axes{};
    QComboBox* m_positive = nullptr;
    QComboBox* m_negative = nullptr;
    QComboBox* m_extraClasses = nullptr;
    TablePreview* m_rows;
    QTableView* m_table;
    PictureView* m_plot;
    QLabel* m_summary;
    QPushButton* m_open = nullptr;
    LatestWorker m_worker;
};

} // namespace planelab
