#include "tests/support/suite.h"

#include <QFileInfo>

namespace planelab::testing {

std::map<QString, SuiteFactory>& suites() {
    static std::map<QString, SuiteFactory> registered;
    return registered;
}

bool registerSuite(const char* file, SuiteFactory factory) {
    return suites().emplace(QFileInfo(QString::fromUtf8(file)).baseName(), std::move(factory)).second;
}

} // namespace planelab::testing
