#include "tests/fuzz/invariants.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    planelab::testing::requireSoundImport(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
