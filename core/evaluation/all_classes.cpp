#include "core/evaluation/all_classes.h"

#include <limits>

namespace planelab {

Vector AllClasses::scores(const Matrix& x) const {
    const Matrix claims = m_models->claims(x);
    return claims.col(0) - claims.rightCols(claims.cols() - 1).rowwise().maxCoeff();
}

Mask AllClasses::mistakes(const Problem& problem) const {
    const std::vector<ClassIndex> predicted = m_models->predict(problem.x);
    Mask wrong(problem.size());
    for (Index i = 0; i < problem.size(); ++i) {
        wrong[i] = predicted[i] != m_data->classes[problem.rows[i]];
    }
    return wrong;
}

std::vector<Matrix> AllClasses::surfaces(const Grid& grid) const {
    const std::vector<Matrix> claims = m_models->claims(grid);
    std::vector<Matrix> leads;
    for (std::size_t member = 0; member < claims.size(); ++member) {
        Matrix lead = Matrix::Constant(grid.xCount, grid.yCount, std::numeric_limits<double>::max());
        for (std::size_t rival = 0; rival < claims.size(); ++rival) {
            // A tie goes to the earlier member. A later rival that ties everywhere is skipped:
            // it would flatten the lead to 0, where no border can be interpolated.
            if (rival < member || claims[rival] != claims[member]) {
                const double handicap = rival < member ? std::numeric_limits<double>::min() : 0;
                lead = lead.array().min((claims[member] - claims[rival]).array() - handicap);
            }
        }
        leads.push_back(std::move(lead));
    }
    return leads;
}

} // namespace planelab
