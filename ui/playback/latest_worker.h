#pragma once

#include <QObject>

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>

namespace planelab {

/// A thread that works on the latest request only. A newer request cancels the running one,
/// and a result that is no longer wanted is never delivered.
class LatestWorker : public QObject {
    Q_OBJECT

public:
    enum class Handover {
        Cancel,
        /// One of a stream of requests, as in a drag. It lets a brief one before it finish and be
        /// delivered, since otherwise work slower than the mouse would never show.
        Stream,
    };

    explicit LatestWorker(QObject* parent = nullptr);
    ~LatestWorker() override;

    /// Runs `work(stop_token)` on the thread, and then `deliver(result)` on this object's thread.
    /// `work` must own, by value, all that it reads.
    template <typename Work, typename Deliver>
    void submit(Work work, Deliver deliver, Handover handover = Handover::Cancel) {
        enqueue(
            [work = std::move(work), deliver = std::move(deliver)](const std::stop_token& stop) -> Delivery {
                auto result = std::make_shared<decltype(work(stop))>(work(stop));
                return [deliver, result] { deliver(std::move(*result)); };
            },
            handover);
    }

    /// For use inside `work`: runs `report` on this object's thread, unless the work is cancelled by then.
    void post(const std::stop_token& stop, std::function<void()> report);

    void cancel();

    /// From a request until its delivery or cancellation.
    bool busy() const { return m_delivered != m_requested; }

signals:
    void posted(QPrivateSignal);

private:
    using Delivery = std::function<void()>;
    using Clock = std::chrono::steady_clock;

    struct Job {
        std::function<Delivery(const std::stop_token&)> work;
        std::uint64_t generation = 0;
        std::stop_source stop;
    };

    struct Report {
        std::stop_token stop;
        std::function<void()> run;
    };

    void takeReport();
    void enqueue(std::function<Delivery(const std::stop_token&)> work, Handover handover);
    void serve(const std::stop_token& shutdown);

    // Used by this object's thread alone.
    std::uint64_t m_requested = 0;
    std::uint64_t m_delivered = 0;
    std::stop_source m_stop; ///< Shared by the jobs of one stream.
    bool m_streaming = false;
    Clock::time_point m_waitingSince;

    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::optional<Job> m_next;
    std::deque<Report> m_reports; ///< Not in Qt's own queue, whose lock the thread sanitizer cannot see.
    std::jthread m_thread;
};

} // namespace planelab
