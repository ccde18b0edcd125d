#pragma once

#include "ui/export/export_job.h"
#include "ui/lessons/lesson.h"

namespace planelab {

class HandoutPages;
class PanelStill;

/// Writes a lesson as an A4 PDF: each slide's picture with its words, and the answers at the end.
class HandoutJob : public ExportJob {
    Q_OBJECT

public:
    HandoutJob(Lesson lesson, QString path);
    ~HandoutJob() override;

private:
    void beginSlide();
    void drawSlide(const Scene& scene);
    void close();

    Lesson m_lesson;
    QString m_path;
    std::size_t m_next = 0;
    std::unique_ptr<HandoutPages> m_pages;
    std::unique_ptr<PanelStill> m_tab;
};

} // namespace planelab
