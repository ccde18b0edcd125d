#include "tests/fuzz/invariants.h"
#include "tests/ui/files/workbooks.h"

/// The input is a sheet's XML, since a mutated archive seldom gets past its checksums.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    planelab::testing::requireSoundImport(
        planelab::testing::workbook(QByteArray(data, static_cast<qsizetype>(size))));
    return 0;
}
