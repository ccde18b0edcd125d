#include "core/models/perceptron/dual_form.h"

#include "core/geometry/pencil.h"

#include <algorithm>

namespace planelab {

void DualForm::countUpdate(Index point) {
    auto term = std::ranges::lower_bound(terms, point, {}, &Term::point);
    if (term == terms.end() || term->point != point) {
        term = terms.insert(term, {static_cast<std::int32_t>(point), 0});
    }
    ++term->updates;
}

double DualForm::alpha(Index point) const {
    const auto term = std::ranges::lower_bound(terms, point, {}, &Term::point);
    return term != terms.end() && term->point == point ? pencil::product(eta, term->updates) : 0;
}

double DualForm::bias(const Problem& problem) const {
    double balance = 0;
    for (const Term& term : terms) {
        balance += problem.positive[term.point] ? term.updates : -term.updates;
    }
    return pencil::product(eta, balance);
}

double DualForm::score(const Problem& problem, Index point) const {
    Hyperplane coefficients{Vector(terms.size()), bias(problem)};
    Eigen::RowVectorXd products(terms.size());
    for (Index k = 0; k < products.size(); ++k) {
        const Index used = terms[k].point;
        coefficients.w[k] = problem.positive[used] ? alpha(used) : -alpha(used);
        products[k] = gramEntry(problem, used, point);
    }
    return pencil::score(coefficients, products);
}

double gramEntry(const Problem& problem, Index i, Index j) {
    return pencil::score({problem.x.row(i)}, problem.x.row(j));
}

} // namespace planelab
