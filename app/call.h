#pragma once

#include "core/training/parameters.h"
#include "ui/files/file_error.h"

#include <QCommandLineParser>

#include <optional>
#include <span>

namespace planelab {

enum class ExitStatus { Result = 0, Unusable = 1, WrongCall = 2 };

/// Ends a command. It is thrown within app/ alone, and main() prints it.
struct CommandFailure {
    ExitStatus status = ExitStatus::Unusable;
    QString message;
};

[[noreturn]] void wrongCall(const QString& message);
[[noreturn]] void failOn(const FileError& error, const QString& fileName);

template <typename T>
T valueOrFail(FileResult<T> result, const QString& fileName) {
    if (!result) {
        failOn(result.error(), fileName);
    }
    if constexpr (!std::is_void_v<T>) {
        return *std::move(result);
    }
}

template <typename T>
T valueOrFail(Result<T> result, const QString& fileName) {
    return valueOrFail(std::move(result).map_error([](const Failure& cause) { return FileError{cause}; }),
                       fileName);
}

/// What was typed after a flag. Anything that `spec` does not allow is a wrong call.
ParameterValue valueOfFlag(const QString& flag, const QString& text, ParameterSpec spec);

struct FlagGroup {
    QString title;
    QList<QCommandLineOption> flags;
};

/// The arguments after the command's name. A flag that the command does not take reads as not given.
class Call {
public:
    Call(const QStringList& arguments, std::span<const FlagGroup> groups);

    /// Empty if there is none.
    QString file() const { return m_parser.positionalArguments().value(0); }

    QStringList givenFlags() const { return m_parser.optionNames(); }
    bool has(const QString& flag) const { return m_flags.contains(flag) && m_parser.isSet(flag); }
    QString text(const QString& flag) const { return has(flag) ? m_parser.value(flag) : QString(); }
    QStringList texts(const QString& flag) const { return has(flag) ? m_parser.values(flag) : QStringList(); }
    std::optional<std::int64_t> integer(const QString& flag, double low, double high) const;
    std::optional<double> real(const QString& flag, double low, double high) const;

    /// Empty, or one of `choices`.
    QString choice(const QString& flag, const QStringList& choices) const;

    /// A wrong call if both are given.
    void exclude(const QString& flag, const QStringList& others) const;

private:
    QCommandLineParser m_parser;
    QStringList m_flags;
};

} // namespace planelab
