#pragma once

namespace planelab {

/// Tells the allocator to keep freed memory for the next fit. Taking it back from the system, page by page,
/// is half of the time of a large one. Call it once, before any thread starts.
void keepFreedMemory();

} // namespace planelab
