#include "ui/playback/latest_worker.h"

#include <QThread>

#include <utility>

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

namespace planelab {
namespace {

/// Work that has kept a stream waiting for longer than this is too stale to be worth showing.
constexpr std::chrono::milliseconds streamPatience{400};

/// Lowers the priority of this thread, and of those that it starts.
void yieldToPainting() {
#ifdef Q_OS_LINUX
    // QThread's priorities do nothing on Linux, where each thread has a niceness of its own.
    std::ignore = nice(10);
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

} // namespace

LatestWorker::LatestWorker(QObject* parent)
    : QObject(parent), m_thread([this](const std::stop_token& shutdown) { serve(shutdown); }) {
    connect(this, &LatestWorker::posted, this, &LatestWorker::takeReport, Qt::QueuedConnection);
}

LatestWorker::~LatestWorker() {
    cancel();
}

void LatestWorker::post(const std::stop_token& stop, std::function<void()> report) {
    {
        const std::scoped_lock lock(m_mutex);
        m_reports.push_back({stop, std::move(report)});
    }
    emit posted(QPrivateSignal());
}

void LatestWorker::takeReport() {
    std::unique_lock lock(m_mutex);
    const Report report = std::move(m_reports.front());
    m_reports.pop_front();
    lock.unlock();
    if (!report.stop.stop_requested()) {
        report.run();
    }
}

void LatestWorker::cancel() {
    std::exchange(m_stop, {}).request_stop();
    m_delivered = m_requested;
}

void LatestWorker::enqueue(std::function<Delivery(const std::stop_token&)> work, Handover handover) {
    const bool streaming = handover == Handover::Stream;
    if (!(streaming && m_streaming && busy() && Clock::now() - m_waitingSince < streamPatience)) {
        cancel();
        m_waitingSince = Clock::now();
    }
    m_streaming = streaming;
    {
        const std::scoped_lock lock(m_mutex);
        m_next = Job{std::move(work), ++m_requested, m_stop};
    }
    m_wake.notify_one();
}

void LatestWorker::serve(const std::stop_token& shutdown) {
    yieldToPainting();
    while (true) {
        std::unique_lock lock(m_mutex);
        if (!m_wake.wait(lock, shutdown, [this] { return m_next.has_value(); })) {
            return;
        }
        const Job job = *std::exchange(m_next, std::nullopt);
        lock.unlock();

        const std::stop_token stop = job.stop.get_token();
        if (!stop.stop_requested()) {
            post(stop, [this, generation = job.generation, deliver = job.work(stop)] {
                m_delivered = generation;
                m_waitingSince = Clock::now();
                deliver();
            });
        }
    }
}

} // namespace planelab
