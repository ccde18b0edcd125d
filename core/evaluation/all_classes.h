#pragma once

#include "core/evaluation/one_against_rest.h"

namespace planelab {

/// One-against-rest models, seen as a single classifier so that a frame can show them.
class AllClasses final : public Classifier {
public:
    AllClasses(OneAgainstRest models, std::shared_ptr<const Dataset> data)
        : m_models(std::make_shared<const OneAgainstRest>(std::move(models))), m_data(std::move(data)) {}

    const std::shared_ptr<const OneAgainstRest>& models() const { return m_models; }

    /// The first member's lead over the others.
    Vector scores(const Matrix& x) const override;

    /// By the classes that the problem's rows have in the dataset.
    Mask mistakes(const Problem& problem) const override;

    std::vector<PlaneReport> planes() const override { return {}; }
    bool curved() const override { return true; }

    /// For each member, its claim less the best of the others. It wins where that is above 0.
    std::vector<Matrix> surfaces(const Grid& grid) const override;

private:
    std::shared_ptr<const OneAgainstRest> m_models;
    std::shared_ptr<const Dataset> m_data;
};

} // namespace planelab
