#include "ui/models/adaline/adaline_presenter.h"
#include "ui/models/logistic/logistic_presenter.h"
#include "ui/models/network/network_presenter.h"
#include "ui/models/perceptron/perceptron_presenter.h"
#include "ui/models/presenter.h"
#include "ui/models/svm/svm_presenter.h"
#include "ui/models/twin/twin_presenter.h"

namespace planelab {

const Presenter& presenterFor(std::string_view modelId) {
    static const std::map<std::string_view, const Presenter*> registered{
        // Neurons
        {"perceptron", &perceptronPresenter()},
        {"adaline", &adalinePresenter()},
        {"logistic", &logisticPresenter()},
        {"network", &networkPresenter()},

        // Margins
        {"svm", &svmPresenter()},
        {"twin", &twinPresenter(TwinLoss::Hinge)},
        {"ls-twin", &twinPresenter(TwinLoss::Squares)},
    };
    return *registered.at(modelId);
}

} // namespace planelab
