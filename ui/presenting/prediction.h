#pragma once

#include "ui/tools/plane_overlay.h"

namespace planelab {

/// "Predict first": the class's guess at an update, which is drawn on the plane and can be dragged there.
class Prediction : public PlaneOverlay {
    Q_OBJECT

public:
    enum class Phase {
        Idle,
        Asking,   ///< An update has begun, and its result is hidden.
        Revealed, ///< That update is on show, beside the guess.
    };

    explicit Prediction(Workspace& workspace);

    void follow(Workspace& workspace);

    Phase phase() const { return m_phase; }

    /// One for each of the model's lines. Empty while idle, and for a boundary that is not one or two lines.
    const std::vector<Hyperplane>& guess() const { return m_guess; }
    void setGuess(std::size_t plane, const Hyperplane& line);

    /// False while the guess is still the line from before the update.
    bool guessed() const { return m_guessed; }

    void draw(Drawing& drawing, const Moment& moment) const override;
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;

private:
    void refresh();

    Workspace* m_workspace = nullptr;
    Phase m_phase = Phase::Idle;
    TrainingInputs m_inputs;
    Step m_step = 0; ///< With m_inputs, the update that is being guessed.
    std::vector<Hyperplane> m_guess;
    bool m_guessed = false;
};

} // namespace planelab
