#include "tests/support/suite.h"
#include "ui/playback/latest_worker.h"

#include <QSemaphore>

namespace planelab {

class LatestWorkerTest : public QObject {
    Q_OBJECT

private slots:
    void aNewRequestCancelsTheRunningOne() {
        LatestWorker worker;
        QSemaphore started;
        std::vector<int> delivered;
        const auto deliver = [&](int result) { delivered.push_back(result); };
        worker.submit(
            [&started](const std::stop_token& stop) {
                started.release();
                while (!stop.stop_requested()) {
                    std::this_thread::yield();
                }
                return 1;
            },
            deliver);
        started.acquire();
        worker.submit([](const std::stop_token&) { return 2; }, deliver);
        QTRY_VERIFY(!worker.busy());
        QCOMPARE(delivered, std::vector{2});
    }

    void aFinishedResultIsDroppedIfItIsNoLongerWanted() {
        LatestWorker worker;
        QSemaphore finished;
        std::vector<int> delivered;
        const auto deliver = [&](int result) { delivered.push_back(result); };
        worker.submit(
            [&finished](const std::stop_token&) {
                finished.release();
                return 1;
            },
            deliver);
        finished.acquire();
        worker.cancel();
        QVERIFY(!worker.busy());
        worker.submit([](const std::stop_token&) { return 2; }, deliver);
        QTRY_VERIFY(!worker.busy());
        QCOMPARE(delivered, std::vector{2});
    }

    void aStreamSkipsToItsLatestRequest() {
        LatestWorker worker;
        QSemaphore started;
        QSemaphore mayFinish;
        std::vector<int> delivered;
        for (const int request : {1, 2, 3}) {
            worker.submit(
                [&, request](const std::stop_token&) {
                    started.release();
                    mayFinish.acquire();
                    return request;
                },
                [&](int result) { delivered.push_back(result); }, LatestWorker::Handover::Stream);
            started.acquire(request == 1 ? 1 : 0);
        }
        mayFinish.release(3);
        QTRY_VERIFY(!worker.busy());
        QCOMPARE(delivered.back(), 3);
        QCOMPARE(std::ranges::count(delivered, 2), 0);
    }
};

PLANELAB_SUITE(LatestWorkerTest)

} // namespace planelab

#include "latest_worker_test.moc"
