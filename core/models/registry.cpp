#include "core/models/registry.h"

#include "core/models/adaline/adaline.h"
#include "core/models/logistic/logistic.h"
#include "core/models/network/network.h"
#include "core/models/perceptron/perceptron.h"
#include "core/models/svm/svm_model.h"
#include "core/models/twin/twin_model.h"

#include <algorithm>

namespace planelab {

std::span<const Model* const> models() {
    static const std::vector<const Model*> registered{
        // Neurons
        &perceptronModel(),
        &adalineModel(),
        &logisticModel(),
        &networkModel(),

        // Margins
        &svmModel(),
        &twinModel(),
        &leastSquaresTwinModel(),
    };
    return registered;
}

std::array<const Model*, 2> usualComparison() {
    return {&twinModel(), &svmModel()};
}

const Model* findModel(std::string_view id) {
    const auto all = models();
    const auto found = std::ranges::find(all, id, &Model::id);
    return found == all.end() ? nullptr : *found;
}

} // namespace planelab
