#pragma once

#include "core/evaluation/cross_validation.h"

namespace planelab {

/// One model for each class that has points, trained against all the others.
struct OneAgainstRest {
    struct Member {
        ClassIndex pointClass = 0;
        Fit fit;
    };

    std::vector<Member> members; ///< Ascending by class; at least two.

    /// A row a point, and a column a member.
    Matrix claims(const Matrix& x) const;

    /// One matrix a member. A member's region is where its claim is the highest.
    std::vector<Matrix> claims(const Grid& grid) const;

    /// The class with the highest claim; of several, the first.
    std::vector<ClassIndex> predict(const Matrix& x) const;

    /// For points that were taken from `data`. It has a row and a column for each class of the data.
    Confusion confusion(const Dataset& data, const Problem& points) const;
};

struct AllClassesRequest {
    std::shared_ptr<const Dataset> data;
    Task task; ///< Its features and held-out share count; its choice of classes does not.
    Parameters parameters;
    Seed seed = 1;
    std::shared_ptr<const OneAgainstRest> warmStart;
    std::stop_token stop;

    /// The points of every class.
    Split split() const;
};

Result<OneAgainstRest> fitOneAgainstRest(const Model& model, const AllClassesRequest& request);

/// Stratified over all the classes. The task's held-out points take no part.
Result<CrossValidation> crossValidate(const Model& model, const AllClassesRequest& request, int foldCount,
                                      const Progress& progress = {});

} // namespace planelab
