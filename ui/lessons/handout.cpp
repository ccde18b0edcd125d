#include "ui/lessons/handout.h"

#include "ui/export/panel_still.h"
#include "ui/panels/inspector.h"
#include "ui/style/fonts.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QTextLayout>

namespace planelab {

/// A column of pictures and paragraphs that flows from page to page.
class HandoutPages {
public:
    /// At 144 dots an inch, the column of an A4 page is just as wide as a picture.
    static constexpr QSize pictureSize{1024, 500};

    explicit HandoutPages(const QString& title) : m_pdf(&m_bytes) {
        m_bytes.open(QIODevice::WriteOnly);
        m_pdf.setCreator(QStringLiteral("Planelab"));
        m_pdf.setTitle(title);
        m_pdf.setResolution(144);
        m_pdf.setPageSize(QPageSize(QPageSize::A4));
        m_pdf.setPageMargins({41, 36, 41, 36}, QPageLayout::Point);
        m_canvas.emplace(&m_pdf, Canvas::Medium::Vectors);
    }

    /// Turns the page unless so much still fits on it.
    void needRoom(double height) {
        if (m_top > 0 && m_top + height > m_pdf.height()) {
            m_pdf.newPage();
            m_top = 0;
        }
    }

    void addPicture(Sheet& sheet, std::span<const Moment> moments) {
        constexpr int firstLinesOfText = 120;
        needRoom(pictureSize.height() + firstLinesOfText);
        QPainter& painter = m_canvas->painter();
        painter.save();
        painter.translate(0, m_top);
        sheet.paint(*m_canvas, moments);
        painter.setPen(QPen(Palette().colour(Ink::Muted), 0.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRect({}, pictureSize));
        painter.restore();
        m_top += pictureSize.height() + 10;
    }

    void addParagraph(QString text, const QFont& font, Ink ink = Ink::Text) {
        QTextLayout lines(text.replace('\n', QChar::LineSeparator), font, &m_pdf);
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        lines.setTextOption(option);
        lines.beginLayout();
        for (QTextLine line = lines.createLine(); line.isValid(); line = lines.createLine()) {
            line.setLineWidth(pictureSize.width());
        }
        lines.endLayout();
        const double spacing = 1.45 * font.pixelSize();
        for (int i = 0; i < lines.lineCount(); ++i) {
            needRoom(spacing);
            m_canvas->painter().setPen(Palette().textColour(ink));
            lines.lineAt(i).draw(&m_canvas->painter(),
                                 {0, m_top + font.pixelSize() - lines.lineAt(i).ascent()});
            m_top += spacing;
        }
        m_top += 6;
    }

    void addGap() { m_top += 24; }

    QByteArray finish() {
        m_canvas.reset();
        return m_bytes.data();
    }

private:
    QBuffer m_bytes;
    QPdfWriter m_pdf;
    std::optional<Canvas> m_canvas;
    double m_top = 0;
};

namespace {

QString numbered(std::size_t index, const Prose& prose) {
    return QStringLiteral("%1. %2").arg(QString::number(index + 1), prose.shown());
}

} // namespace

HandoutJob::HandoutJob(Lesson lesson, QString path)
    : m_lesson(std::move(lesson)), m_path(std::move(path)),
      m_pages(std::make_unique<HandoutPages>(m_lesson.title.shown())) {
    m_pages->addParagraph(m_lesson.title.shown(), textFont(32, QFont::Bold));
    beginSlide();
}

HandoutJob::~HandoutJob() = default;

void HandoutJob::beginSlide() {
    const Slide& slide = m_lesson.slides[m_next];
    Scene scene = slide.scene;
    // Paper cannot step, so it shows where the slide arrives, unless that would give an answer away.
    if (slide.question.shown().isEmpty()) {
        scene.view.playhead = slide.lastPlayhead();
    }
    m_tab.reset();
    if (slide.views.tab) {
        const std::vector<PanelSpec> specs = panelsOf(scene);
        m_tab = std::make_unique<PanelStill>(scene, specs[openPanel(specs, scene.view)], Theme::Light);
    }
    drawSlide(scene);
}

void HandoutJob::drawSlide(const Scene& scene) {
    if (m_tab && !m_tab->ready()) {
        QTimer::singleShot(5, this, [this, scene] { drawSlide(scene); });
        return;
    }
    const FigureOptions options{.size = HandoutPages::pictureSize,
                                .formulas = m_lesson.slides[m_next].views.formula,
                                .panel = m_tab ? m_tab->widget() : nullptr};
    prepareStill(scene, options, [this](Sheet& sheet, std::span<const Moment> moments) {
        const Slide& slide = m_lesson.slides[m_next];
        m_pages->addPicture(sheet, moments);
        m_pages->addParagraph(numbered(m_next, slide.caption), textFont(20));
        if (!slide.question.shown().isEmpty()) {
            m_pages->addParagraph(slide.question.shown(), textFont(20, QFont::Bold));
        }
        m_pages->addGap();
        emit progressed(static_cast<double>(++m_next) / static_cast<double>(m_lesson.slides.size()));
        m_next < m_lesson.slides.size() ? beginSlide() : close();
    });
}

void HandoutJob::close() {
    bool headed = false;
    for (std::size_t i = 0; i < m_lesson.slides.size(); ++i) {
        if (const Prose& answer = m_lesson.slides[i].answer; !answer.shown().isEmpty()) {
            if (!std::exchange(headed, true)) {
                m_pages->needRoom(160);
                m_pages->addParagraph(tr("Answers"), textFont(26, QFont::Bold));
            }
            m_pages->addParagraph(numbered(i, answer), textFont(20));
        }
    }
    write(m_path, [bytes = m_pages->finish()](const std::stop_token&, const Progress&) -> Result<QByteArray> {
        return bytes;
    });
}

} // namespace planelab
