#pragma once

#include <QObject>
#include <QTest>

#include <functional>
#include <map>
#include <memory>

namespace planelab::testing {

using SuiteFactory = std::function<std::unique_ptr<QObject>()>;

/// The test classes of this program, by the stem of their file's name.
std::map<QString, SuiteFactory>& suites();

bool registerSuite(const char* file, SuiteFactory factory);

} // namespace planelab::testing

/// Makes a Qt Test class runnable as `<layer>_tests <file stem>`.
#define PLANELAB_SUITE(Class)                                                                                \
    [[maybe_unused]] static const bool registered##Class =                                                   \
        planelab::testing::registerSuite(__FILE__, [] { return std::make_unique<Class>(); });
