#include "core/allocator.h"

#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

namespace planelab {

void keepFreedMemory() {
#ifdef M_MMAP_THRESHOLD
    constexpr int megabyte = 1 << 20;
    // Larger blocks, such as a kernel's factor, still go back to the system at once.
    mallopt(M_MMAP_THRESHOLD, 100 * megabyte);
    mallopt(M_TRIM_THRESHOLD, 256 * megabyte);
    // With less than the size of a thread's heap, that is unmapped whenever it is empty.
    mallopt(M_TOP_PAD, 64 * megabyte);
#endif
}

} // namespace planelab
