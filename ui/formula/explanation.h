#pragma once

#include <QString>

#include <vector>

namespace planelab {

/// One block of what stands beside the plot.
struct Passage {
    enum class Kind {
        Heading,  ///< Plain text.
        Sentence, ///< Plain text that wraps. Never markup, so it may quote the user's labels.
        Note,     ///< A quieter sentence.
        Formula,  ///< The subset of TeX that docs/formulas.md lists.
    };

    Kind kind = Kind::Sentence;
    QString text;

    static Passage heading(QString text) { return {Kind::Heading, std::move(text)}; }
    static Passage sentence(QString text) { return {Kind::Sentence, std::move(text)}; }
    static Passage note(QString text) { return {Kind::Note, std::move(text)}; }
    static Passage formula(QString tex) { return {Kind::Formula, std::move(tex)}; }

    bool operator==(const Passage&) const = default;
};

using Explanation = std::vector<Passage>;

} // namespace planelab
