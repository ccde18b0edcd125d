#pragma once

#include "ui/formula/lines.h"
#include "ui/formula/tex_reader.h"

namespace planelab::tex {

/// Turns TeX into atoms by recursive descent. What it cannot read is set in red, and the rest goes on.
class Typesetter {
public:
    std::vector<Row> rows(QStringView source, const Style& style);

    bool understoodAll() const { return m_understoodAll; }

private:
    std::vector<Row> readRows(Reader& reader, const Style& style);

    /// Reads up to the end, or to the next &, \\, \right or \end.
    Atoms readList(Reader& reader, const Style& style);
    Atoms readArgument(Reader& reader, const Style& style);
    Box readBox(Reader& reader, const Style& style);
    void readItem(Reader& reader, const Style& style, Atoms& atoms);
    void readScripts(Reader& reader, const Style& style, Atom& base);

    /// Commands that give a list: they leave its spacing and its places to break as they are.
    std::optional<Atoms> readWrapper(QStringView command, Reader& reader, Style style);
    Atoms readTerm(Reader& reader, const Style& style);
    Atoms readFenced(Reader& reader, const Style& style);

    std::optional<Atom> readConstruct(QStringView command, Reader& reader, const Style& style);
    Atom readEnvironment(Reader& reader, const Style& style);
    Atom fault(QStringView token, Style style);

    int m_depth = 0;
    int m_termCount = 0;
    bool m_understoodAll = true;
};

} // namespace planelab::tex
