#include "tests/fuzz/invariants.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    if (const auto scene =
            planelab::sceneFromBytes(QByteArray::fromRawData(data, static_cast<qsizetype>(size)))) {
        planelab::testing::requireSound(*scene);
    }
    return 0;
}
