#include "ui/models/twin/twin_notation.h"

#include "ui/formula/tex.h"

namespace planelab {
namespace {

/// Replaces each `command{argument}` by what `expand` makes of the argument.
void expandCommand(QString& source, const QString& command,
                   const std::function<QString(const QString&)>& expand) {
    for (qsizetype start = 0; (start = source.indexOf(command + '{', start)) >= 0;) {
        const qsizetype first = start + command.size() + 1;
        qsizetype end = first;
        for (int depth = 1; depth > 0; ++end) {
            depth += static_cast<int>(source[end] == '{') - static_cast<int>(source[end] == '}');
        }
        source.replace(start, end - start, expand(source.mid(first, end - first - 1)));
    }
}

} // namespace

std::optional<int> focusedPlane(const Moment& moment) {
    const std::string& focus = moment.display.choice("focus");
    return focus == "both" ? std::nullopt : std::optional(focus == "1" ? 0 : 1);
}

QString TwinNotation::operator()(QString source) const {
    expandCommand(source, "@ridge", [this](const QString& part) { return m_ridged ? part : QString(); });
    for (const QString part : {"plane", "unit", "own", "slack"}) {
        expandCommand(source, '@' + part, [&](const QString& inner) {
            return tex::term(term(part, m_plane),
                             tex::ink(part == "slack" ? Ink::Mistake : ink(m_plane), inner));
        });
    }
    struct Name {
        const char* key;
        std::array<const char*, 2> meanings;
    };
    constexpr std::array<Name, 11> names{{{"@k", {"1", "2"}},
                                          {"@A", {"A", "B"}},
                                          {"@B", {"B", "A"}},
                                          {"@H", {"H", "G"}},
                                          {"@G", {"G", "H"}},
                                          {"@u", {"\\mathbf{u}", "\\mathbf{v}"}},
                                          {"@a", {"\\alpha ", "\\gamma "}},
                                          {"@b", {"\\beta ", "\\delta "}},
                                          {"@-", {"-", "+"}},
                                          {"@+", {"+", "-"}},
                                          {"@s", {"-", ""}}}};
    for (const Name& name : names) {
        source.replace(QLatin1String(name.key), QLatin1String(name.meanings[m_plane]));
    }
    return source;
}

} // namespace planelab
