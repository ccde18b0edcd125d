#include "core/models/registry.h"
#include "tests/support/suite.h"
#include "tests/ui/support/window_driver.h"
#include "ui/export/figure.h"
#include "ui/formula/formula.h"
#include "ui/formula/tex.h"

#include <QRegularExpression>

namespace planelab {

class PresentersLatexTest : public QObject {
    Q_OBJECT

private slots:
    void everyModelsStepsAreWellFormedAndCopyAsPlainLatex() {
        // pdfLaTeX reads these few characters beyond ASCII, and stops at any other.
        const QRegularExpression unreadable(R"([^\x00-\x7F–—‘’“”\xA0]|\\(ink|term|slot)\b)");
        for (const Model* model : models()) {
            for (const char* preset : {"blobs", "xor"}) {
                Scene scene = testing::presetScene(preset, std::string(model->id()));
                if (findParameter(model->parameters(), "max-steps")) {
                    scene.parameters[scene.model].set("max-steps", 20.0);
                }
                const FigureView view = FigureView::of(scene, {800, 600}, {});
                const std::vector<RunPtr> runs = view.train(true, {});
                for (const Step step : {0, 1, 2, 1000}) {
                    const Explanation explanation =
                        presenterFor(scene).explain(view.moments(runs, {step}, {}).front());
                    for (const auto& [kind, text] : explanation) {
                        QVERIFY2(kind != Passage::Kind::Formula || Formula(text, {}, 19).isWellFormed(),
                                 qPrintable(text));
                    }
                    const QString latex = tex::toLatex(explanation);
                    QVERIFY2(!latex.contains(unreadable), qPrintable(latex));
                }
            }
        }
    }
};

PLANELAB_SUITE(PresentersLatexTest)

} // namespace planelab

#include "presenters_latex_test.moc"
