#include "ui/presenting/prediction_panel.h"

#include "ui/files/file_limits.h"
#include "ui/formula/explanation_view.h"
#include "ui/formula/tex.h"
#include "ui/models/line_marks.h"
#include "ui/models/neuron/notation.h"
#include "ui/panels/parameter_form.h"
#include "ui/style/fonts.h"
#include "ui/style/wording.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QtMath>

namespace planelab {
namespace {

/// Whether the formulas on show write the constant as the threshold θ = −b.
bool writesThreshold(const Moment& moment) {
    return moment.display.values.contains("notation") && !Notation::of(moment).bias;
}

double constantSign(const Moment& moment) {
    return moment.hasResult() && writesThreshold(moment) ? -1 : 1;
}

Passage weightsFormula(const Moment& moment, std::span<const Hyperplane> lines, const QString& name,
                       Ink ink) {
    QStringList rows;
    for (const Hyperplane& line : lines) {
        const QString index = lines.size() > 1 ? QStringLiteral("_%1").arg(rows.size() + 1) : QString();
        rows << tex::ink(ink, rows.isEmpty() ? tex::text(name) + "\\quad " : QString()) +
                    QStringLiteral("\\mathbf{w}%1 = %2,\\quad %3%1 = %4")
                        .arg(index, tex::vector(line.w), writesThreshold(moment) ? "\\theta" : "b",
                             tex::number(constantSign(moment) * line.b + 0.0));
    }
    return Passage::formula(rows.join("\\\\"));
}

Explanation predictionQuestion(const Moment& moment, bool guessable) {
    const Frame& frame = *moment.frame;
    Explanation text{Passage::heading(PredictionPanel::tr("Predict step %1").arg(*frame.step))};
    if (guessable) {
        text.push_back(weightsFormula(moment, frame.planes, PredictionPanel::tr("Now"), Ink::Text));
    }
    if (const std::optional<Index> point = pointOfStep(moment)) {
        text.push_back(Passage::formula(tex::ink(Ink::Update, pointSymbol(moment, *point) + " = " +
                                                                  tex::vector(moment.position(*point)))));
        text.push_back(Passage::sentence(moment.problem().positive[*point]
                                             ? PredictionPanel::tr("The step uses this positive point.")
                                             : PredictionPanel::tr("The step uses this negative point.")));
    }
    const ParameterSpec* rate = findParameter(moment.run().inputs.model->parameters(), "eta");
    if (rate != nullptr && rate->applies(moment.parameters()) && moment.parameters().chosenReal("eta")) {
        text.push_back(Passage::formula("\\eta = " + tex::number(moment.parameters().real("eta"))));
    }
    text.push_back(Passage::note(
        guessable ? PredictionPanel::tr("Drag the line to where you expect it, or type the new weights.")
                  : PredictionPanel::tr("How will the boundary move?")));
    return text;
}

QString predictionVerdict(const Hyperplane& guess, const Hyperplane& answer) {
    const Eigen::Vector3d guessed(guess.w[0], guess.w[1], guess.b);
    const Eigen::Vector3d right(answer.w[0], answer.w[1], answer.b);
    // Four significant digits are shown, so that is all that a class can be asked for.
    constexpr double tolerance = 1e-3;
    if (((guessed - right).array().abs() <= tolerance * right.array().abs() + 1e-12 * right.norm()).all()) {
        return PredictionPanel::tr("Exactly right.");
    }
    if (answer.vanished()) {
        return PredictionPanel::tr("The answer has w = 0, so there is no line at all.");
    }
    if (guess.vanished()) {
        return PredictionPanel::tr("The guess has w = 0, which is no line.");
    }
    if ((guessed.normalized() - right.normalized()).norm() < tolerance) {
        return PredictionPanel::tr("The right line, with its weights at another scale.");
    }
    const double cosine = std::abs(guess.w.normalized().dot(answer.w.normalized()));
    const double degrees = qRadiansToDegrees(std::acos(std::min(cosine, 1.0)));
    return degrees < 0.05
               ? PredictionPanel::tr("The guess is parallel to the answer.")
               : PredictionPanel::tr("The guess is turned %1° from the answer.").arg(numberText(degrees, 2));
}

Explanation predictionOutcome(const Moment& moment, std::span<const Hyperplane> guess) {
    const std::vector<Hyperplane>& answer = moment.frame->planes;
    Explanation text{weightsFormula(moment, guess, PredictionPanel::tr("Guess"), Ink::Update),
                     weightsFormula(moment, answer, PredictionPanel::tr("Answer"), Ink::Text)};
    for (std::size_t plane = 0; plane < guess.size(); ++plane) {
        text.push_back(Passage::sentence(predictionVerdict(guess[plane], answer[plane])));
    }
    return text;
}

} // namespace

PredictionPanel::PredictionPanel(Workspace& workspace, Prediction& prediction)
    : Panel(workspace), m_prediction(prediction), m_text(new ExplanationView), m_form(new QWidget) {
    setObjectName("prediction");
    m_form->setFont(textFont(17 * workspace.appearance().scale));
    auto* rows = new QVBoxLayout(m_form);
    for (std::size_t plane = 0; plane < m_fields.size(); ++plane) {
        m_fields[plane] = makeFields(plane);
        rows->addWidget(m_fields[plane].row);
    }
    auto* reveal = new QPushButton(tr("Reveal"));
    describeControl(*reveal, "reveal", tr("Reveal the result"));
    connect(reveal, &QPushButton::clicked, &workspace.player(), &Player::next);
    rows->addWidget(reveal);
    rows->addStretch(1);
    stack(m_text);
    stack(m_form, 1);
    connect(&prediction, &Prediction::changed, this, &PredictionPanel::refresh);
}

PredictionPanel::Fields PredictionPanel::makeFields(std::size_t plane) {
    Fields fields{new QWidget};
    auto* row = new QHBoxLayout(fields.row);
    row->setContentsMargins({});
    const std::array names{"w₁", "w₂", "b"};
    for (std::size_t i = 0; i < names.size(); ++i) {
        auto* number = fields.numbers[i] = new QLineEdit;
        describeControl(*number, QStringLiteral("guess-%1-%2").arg(plane + 1).arg(i + 1),
                        tr("Your guess at %1").arg(names[i]));
        number->setFocusPolicy(Qt::StrongFocus);
        number->setMaxLength(24);
        connect(number, &QLineEdit::textEdited, this, [this, plane, i] { acceptTyping(plane, i); });
        connect(number, &QLineEdit::returnPressed, &workspace().player(), &Player::next);
        fields.constantName = new QLabel(names[i]);
        row->addWidget(fields.constantName);
        row->addWidget(number, 1);
    }
    return fields;
}

void PredictionPanel::acceptTyping(std::size_t plane, std::size_t field) {
    const QLineEdit* number = m_fields[plane].numbers[field];
    bool valid = false;
    const double value = typedText(number->text()).toDouble(&valid);
    if (!valid || !(std::abs(value) <= limits::magnitude) || plane >= m_prediction.guess().size()) {
        return;
    }
    Hyperplane line = m_prediction.guess()[plane];
    if (field < 2) {
        line.w[static_cast<Index>(field)] = value;
    } else {
        line.b = constantSign(workspace().moment()) * value;
    }
    const QScopedValueRollback typing(m_typing, number);
    m_prediction.setGuess(plane, line);
}

void PredictionPanel::present(const Moment& moment) {
    const bool asking = m_prediction.phase() == Prediction::Phase::Asking;
    const std::vector<Hyperplane>& guess = m_prediction.guess();
    m_text->setColours(moment.palette);
    m_text->setExplanation(asking                   ? predictionQuestion(moment, !guess.empty())
                           : m_prediction.guessed() ? predictionOutcome(moment, guess)
                                                    : Explanation{});
    if (!asking && m_form->isAncestorOf(QApplication::focusWidget())) {
        window()->findChild<QWidget*>("plane")->setFocus();
    }
    m_form->setVisible(asking);
    showGuess(moment);
}

void PredictionPanel::showGuess(const Moment& moment) {
    const std::vector<Hyperplane>& guess = m_prediction.guess();
    for (std::size_t plane = 0; plane < m_fields.size(); ++plane) {
        m_fields[plane].row->setVisible(plane < guess.size());
    }
    // Half-typed text must survive a hover, so the fields follow the guess only when it changes.
    if (std::exchange(m_shownGuess, guess) == guess) {
        return;
    }
    for (std::size_t plane = 0; plane < guess.size(); ++plane) {
        const Fields& fields = m_fields[plane];
        const Hyperplane& line = guess[plane];
        const std::array values{line.w[0], line.w[1], constantSign(moment) * line.b + 0.0};
        fields.constantName->setText(writesThreshold(moment) ? "θ" : "b");
        fields.numbers.back()->setAccessibleName(tr("Your guess at %1").arg(fields.constantName->text()));
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (fields.numbers[i] != m_typing) {
                fields.numbers[i]->setText(numberText(values[i]));
                fields.numbers[i]->setCursorPosition(0);
            }
        }
    }
}

} // namespace planelab
