#pragma once

#include "ui/files/selection.h"
#include "ui/files/table/survey.h"

#include <QStringList>

namespace planelab {

/// The user's choices for reading a table. Whatever is left empty is inferred.
struct ImportOptions {
    QString encoding;
    QString sheet;
    std::optional<DecimalMark> decimalMark;
    QString label;        ///< A column's name, or its number from 1.
    QStringList features; ///< Likewise.
    QString positive;
    QString negative;
    bool twoFeatures = false; ///< Whether to use the first two features, rather than all.

    bool operator==(const ImportOptions&) const = default;
};

struct Import {
    /// Every numeric feature, in use or not, and every row that has a label. The positive class is first.
    Dataset data;
    Task task;

    Index unlabelled = 0;       ///< Rows that were left out for want of a label.
    std::vector<Failure> notes; ///< What was passed over or decided, for the user to check.
};

/// Positions in a survey.
struct Columns {
    std::optional<Index> label;
    std::vector<Index> features;
};

/// The first half of reading, which the choice of label, features and classes does not affect.
FileResult<Survey> surveyBytes(const QByteArray& bytes, const ImportOptions& options,
                               const std::stop_token& stop = {});

/// `chosen` is told which columns were taken, even if they then prove unusable.
FileResult<Import> importSurvey(const Survey& survey, const ImportOptions& options,
                                Columns* chosen = nullptr);

/// Both halves.
FileResult<Import> importBytes(const QByteArray& bytes, const ImportOptions& options = {},
                               const std::stop_token& stop = {});

/// New points to classify, which need no label: the columns that match `featureNames`, with NaN for gaps.
FileResult<Matrix> matchingFeatures(const Survey& survey, const std::vector<std::string>& featureNames);

} // namespace planelab
