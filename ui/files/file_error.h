#pragma once

#include "core/result.h"

#include <QString>

#include <cstdint>

namespace planelab {

/// The choice that would get past an error. The command line names its flag, and the window offers it.
enum class Remedy {
    None,
    Encoding,
    DecimalMark,
    Label,
    Features,
    OtherRequest, ///< The file is sound, but it has no such column, class or sheet as was asked for.
};

struct FileError {
    Failure cause;
    std::int64_t line = 0; ///< From 1, or 0 if the fault is in no one line.
    Remedy remedy = Remedy::None;

    /// The file, the line and the cause, in the user's language.
    QString describe(const QString& fileName) const;
};

template <typename T>
using FileResult = tl::expected<T, FileError>;

inline tl::unexpected<FileError> refuse(Text cause, std::vector<std::string> arguments = {},
                                        std::int64_t line = 0, Remedy remedy = Remedy::None) {
    return tl::unexpected<FileError>({{cause, std::move(arguments)}, line, remedy});
}

inline tl::unexpected<FileError> readingCancelled() {
    return tl::unexpected<FileError>({cancelled().value()});
}

/// For a file that nests past the limit.
tl::unexpected<FileError> tooDeep();

/// The user's text made fit for one line of a message: short, and without control characters.
std::string excerpt(std::string_view text);

/// The first few of `names`, between commas.
std::string excerpt(const std::vector<std::string>& names);

} // namespace planelab
