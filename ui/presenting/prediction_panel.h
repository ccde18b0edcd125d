#pragma once

#include "ui/panels/panel.h"
#include "ui/presenting/prediction.h"

class QLineEdit;

namespace planelab {

/// Asks for an update's result and takes typed weights. Afterwards it sets the guess beside the answer.
class PredictionPanel : public Panel {
    Q_OBJECT

public:
    PredictionPanel(Workspace& workspace, Prediction& prediction);

protected:
    void present(const Moment& moment) override;

private:
    /// The fields for w₁, w₂ and the constant of one line.
    struct Fields {
        QWidget* row = nullptr;
        std::array<QLineEdit*, 3> numbers{};
        QLabel* constantName = nullptr;
    };

    Fields makeFields(std::size_t plane);
    void acceptTyping(std::size_t plane, std::size_t field);
    void showGuess(const Moment& moment);

    Prediction& m_prediction;
    ExplanationView* m_text;
    QWidget* m_form;
    std::array<Fields, 2> m_fields;
    std::vector<Hyperplane> m_shownGuess;
    const QLineEdit* m_typing = nullptr;
};

} // namespace planelab
