#include "app/call.h"

#include "ui/style/wording.h"

#include <QCoreApplication>

namespace planelab {
namespace {

QString flagFor(Remedy remedy) {
    switch (remedy) {
    case Remedy::Encoding:
        return QCoreApplication::translate(
            "CommandLine", "Name its encoding, as in --encoding GB18030 or --encoding UTF-16LE.");
    case Remedy::DecimalMark:
        return QCoreApplication::translate("CommandLine", "Choose with --decimal point or --decimal comma.");
    case Remedy::Label:
        return QCoreApplication::translate("CommandLine", "Name the label with --label.");
    case Remedy::Features:
        return QCoreApplication::translate("CommandLine", "Choose the columns with --features.");
    default:
        return {};
    }
}

double checkedNumber(const QString& flag, const QString& text, ParameterKind kind, Interval allowed) {
    return std::get<double>(valueOfFlag(flag, text, {.kind = kind, .defaultValue = 0.0, .allowed = allowed}));
}

} // namespace

ParameterValue valueOfFlag(const QString& flag, const QString& text, ParameterSpec spec) {
    const std::string typed = "--" + flag.toStdString();
    spec.key = typed;
    const Result<ParameterValue> value = parseParameter(spec, text.toStdString());
    if (!value) {
        wrongCall(translated(value.error()));
    }
    return *value;
}

void wrongCall(const QString& message) {
    throw CommandFailure{ExitStatus::WrongCall, message};
}

void failOn(const FileError& error, const QString& fileName) {
    throw CommandFailure{error.remedy == Remedy::OtherRequest ? ExitStatus::WrongCall : ExitStatus::Unusable,
                         (error.describe(fileName) + ' ' + flagFor(error.remedy)).trimmed()};
}

Call::Call(const QStringList& arguments, std::span<const FlagGroup> groups) {
    for (const FlagGroup& group : groups) {
        for (const QCommandLineOption& flag : group.flags) {
            // Several models may have a parameter of one name.
            if (!m_flags.contains(flag.names().front())) {
                m_parser.addOption(flag);
                m_flags << flag.names();
            }
        }
    }
    if (!m_parser.parse(QStringList("planelab") + arguments)) {
        wrongCall(QCoreApplication::translate("CommandLine", "%1 See --help.").arg(m_parser.errorText()));
    }
    if (const QStringList files = m_parser.positionalArguments(); files.size() > 1) {
        wrongCall(QCoreApplication::translate("CommandLine", "“%1” is no command, and only one file can be "
                                                             "read, so “%2” is one too many. See --help.")
                      .arg(files[0], files[1]));
    }
}

std::optional<std::int64_t> Call::integer(const QString& flag, double low, double high) const {
    if (!has(flag)) {
        return std::nullopt;
    }
    return static_cast<std::int64_t>(checkedNumber(flag, text(flag), ParameterKind::Integer, {low, high}));
}

std::optional<double> Call::real(const QString& flag, double low, double high) const {
    return has(flag) ? std::optional(checkedNumber(flag, text(flag), ParameterKind::Real, {low, high}))
                     : std::nullopt;
}

QString Call::choice(const QString& flag, const QStringList& choices) const {
    if (has(flag) && !choices.contains(text(flag))) {
        wrongCall(QCoreApplication::translate("CommandLine", "--%1 must be one of %3, not “%2”.")
                      .arg(flag, text(flag), choices.join(", ")));
    }
    return text(flag);
}

void Call::exclude(const QString& flag, const QStringList& others) const {
    for (const QString& other : others) {
        if (has(flag) && has(other)) {
            wrongCall(QCoreApplication::translate("CommandLine", "--%1 cannot be combined with --%2.")
                          .arg(flag, other));
        }
    }
}

} // namespace planelab
