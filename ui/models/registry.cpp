#include "ui/models/perceptron/perceptron_presenter.h"
#include "ui/models/presenter.h"

namespace planelab {

const Presenter& presenterFor(std::string_view modelId) {
    static const std::map<std::string_view, const Presenter*> registered{
        // Neurons
        {"perceptron", &perceptronPresenter()},

        // Margins
    };
    return *registered.at(modelId);
}

} // namespace planelab
