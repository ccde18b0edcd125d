#pragma once

#include "core/models/twin/twin_classifier.h"
#include "core/models/twin/twin_model.h"
#include "tests/support/cases.h"
#include "tests/support/margin_checks.h"

namespace planelab::testing {

inline FitRequest twinRequest(std::shared_ptr<const Problem> problem, double c, Parameters others = {}) {
    others.set("c1", c);
    others.set("c2", c);
    return requestFor(twinModel(), std::move(problem), others);
}

inline std::shared_ptr<const TwinClassifier> fitTwin(std::shared_ptr<const Problem> problem, double c,
                                                     const Parameters& others = {},
                                                     const Model& model = twinModel()) {
    return convergedState<TwinClassifier>(model, twinRequest(std::move(problem), c, others));
}

inline Optimality optimalityOf(const TwinClassifier& twin, int plane) {
    const TwinPlane& fitted = twin.plane(plane);
    return twinOptimality(twin.problem(), fitted.surface.kernel(), plane, twin.planes()[plane], fitted.c,
                          fitted.ridge);
}

/// (w, b).
inline Vector unknownsOf(const TwinClassifier& twin, int plane) {
    const auto& [w, b] = twin.plane(plane).surface.plane;
    Vector unknowns(w.size() + 1);
    unknowns << w, b;
    return unknowns;
}

} // namespace planelab::testing
