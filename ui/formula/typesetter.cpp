#include "ui/formula/typesetter.h"

#include "ui/formula/constructs.h"

#include <algorithm>
#include <array>
#include <iterator>

namespace planelab::tex {
namespace {

using Level = Style::Level;

constexpr int deepestNesting = 64;

template <typename Value>
using Command = std::pair<QStringView, Value>;

template <typename Value, std::size_t Size>
std::optional<Value> lookUp(const std::array<Command<Value>, Size>& commands, QStringView name) {
    const auto found = std::ranges::find(commands, name, &Command<Value>::first);
    return found == commands.end() ? std::nullopt : std::optional(found->second);
}

/// In eighteenths of an em.
constexpr auto spaceCommands = std::to_array<Command<int>>({{u"\\,", 3},
                                                            {u"\\:", 4},
                                                            {u"\\;", 5},
                                                            {u"\\ ", 5},
                                                            {u"~", 5},
                                                            {u"\\!", -3},
                                                            {u"\\quad", 18},
                                                            {u"\\qquad", 36}});

/// With whether each takes limits.
constexpr auto functionCommands = std::to_array<Command<bool>>({{u"\\min", true},
                                                                {u"\\max", true},
                                                                {u"\\arg", false},
                                                                {u"\\exp", false},
                                                                {u"\\ln", false},
                                                                {u"\\tanh", false}});

constexpr auto faceCommands = std::to_array<Command<Face>>(
    {{u"\\mathrm", Face::Upright}, {u"\\mathbf", Face::Bold}, {u"\\boldsymbol", Face::BoldItalic}});

constexpr auto accentCommands = std::to_array<Command<char16_t>>({{u"\\hat", u'ˆ'}, {u"\\tilde", u'˜'}});

constexpr auto environmentFences =
    std::to_array<Command<QStringView>>({{u"bmatrix", u"[]"}, {u"matrix", u".."}, {u"cases", u"{."}});

QChar characterOf(QStringView token) {
    const Symbol* symbol = findSymbol(token);
    return symbol ? QChar(symbol->character) : token.isEmpty() ? QChar(u'.') : token.front();
}

Atom characterAtom(QStringView token, const Symbol* symbol, const Style& style) {
    const QStringView shown = symbol ? QStringView(&symbol->character, 1) : token;
    const Role role = symbol ? symbol->role : Role::Ordinary;
    if (role == Role::Operator) {
        return {largeOperator(shown.front(), style), role, style.level == Level::Display};
    }
    const QChar first = shown.front();
    const bool leans = first.isLower() || (first.isUpper() && first.script() == QChar::Script_Latin);
    const Face face =
        first.isLetter() ? style.face.value_or(leans ? Face::Italic : Face::Upright) : Face::Upright;
    return {
        .box = textBox(shown, face, style), .role = role, .isProduct = QStringView(u"⋅×").contains(first)};
}

Box numberBox(Reader::Number number, const Style& style) {
    Box digits = textBox(number.digits, style.face.value_or(Face::Upright), style);
    if (number.exponent.isEmpty()) {
        return digits;
    }
    digits.append(textBox(u"×10", Face::Upright, style));
    const QString exponent = number.exponent.toString().replace(u'-', u'−');
    return withScripts(std::move(digits), {}, textBox(exponent, Face::Upright, style.script()), style);
}

QString plainText(QStringView source) {
    Reader reader(source);
    QString text;
    for (QStringView token = reader.takeVerbatim(); !token.isEmpty(); token = reader.takeVerbatim()) {
        if (const auto character = unescaped(token)) {
            text += *character;
        } else if (lookUp(spaceCommands, token)) {
            text += u' ';
        } else if (token != u"{" && token != u"}") {
            text += token;
        }
    }
    return text;
}

} // namespace

std::vector<Row> Typesetter::rows(QStringView source, const Style& style) {
    Reader reader(source);
    std::vector<Row> all = readRows(reader, style);
    if (!reader.peek().isEmpty() || !reader.isBalanced()) {
        all.back().back().push_back(fault(reader.peek(), style));
    }
    return all;
}

std::vector<Row> Typesetter::readRows(Reader& reader, const Style& style) {
    std::vector<Row> all;
    do {
        Row& row = all.emplace_back();
        do {
            row.push_back(readList(reader, style));
        } while (reader.takeIf(u"&"));
    } while (reader.takeIf(u"\\\\") && !reader.peek().isEmpty() && reader.peek() != u"\\end");
    return all;
}

Atoms Typesetter::readList(Reader& reader, const Style& style) {
    Atoms atoms;
    ++m_depth;
    for (QStringView next = reader.peek();
         !next.isEmpty() && next != u"&" && next != u"\\\\" && next != u"\\right" && next != u"\\end";
         next = reader.peek()) {
        if (m_depth > deepestNesting) {
            atoms.push_back(fault(reader.take(), style));
        } else if (next == u"^" || next == u"_") {
            readScripts(reader, style, atoms.empty() ? atoms.emplace_back() : atoms.back());
        } else {
            readItem(reader, style, atoms);
        }
    }
    --m_depth;
    return atoms;
}

Atoms Typesetter::readArgument(Reader& reader, const Style& style) {
    Reader inner(reader.takeArgument());
    Atoms atoms = readList(inner, style);
    if (!inner.peek().isEmpty()) {
        atoms.push_back(fault(inner.peek(), style));
    }
    return atoms;
}

Box Typesetter::readBox(Reader& reader, const Style& style) {
    return joined(readArgument(reader, style), style);
}

void Typesetter::readItem(Reader& reader, const Style& style, Atoms& atoms) {
    if (const Reader::Number number = reader.takeNumber(); !number.digits.isEmpty()) {
        atoms.push_back({numberBox(number, style)});
        return;
    }
    if (reader.peek() == u"{") {
        atoms.push_back({readBox(reader, style)});
        return;
    }
    const QStringView token = reader.take();
    const Symbol* symbol = findSymbol(token);
    if (token != u"}" && (symbol || (token.front() != u'\\' && token != u"~"))) {
        atoms.push_back(characterAtom(token, symbol, style));
    } else if (auto list = readWrapper(token, reader, style)) {
        std::ranges::move(*list, std::back_inserter(atoms));
    } else if (auto atom = readConstruct(token, reader, style)) {
        atoms.push_back(std::move(*atom));
    } else {
        atoms.push_back(fault(token, style));
    }
}

void Typesetter::readScripts(Reader& reader, const Style& style, Atom& base) {
    Box below;
    Box above;
    while (reader.peek() == u"_" || reader.peek() == u"^") {
        Box& script = reader.take() == u"_" ? below : above;
        script.append(readBox(reader, style.script()));
    }
    const auto attach = base.takesLimits ? withLimits : withScripts;
    base.box = attach(std::move(base.box), std::move(below), std::move(above), style);
}

std::optional<Atoms> Typesetter::readWrapper(QStringView command, Reader& reader, Style style) {
    if (command == u"\\term") {
        return readTerm(reader, style);
    }
    if (command == u"\\left") {
        return readFenced(reader, style);
    }
    if (command == u"\\ink") {
        const std::optional<Ink> ink = inkNamed(reader.takeArgument());
        m_understoodAll = m_understoodAll && ink;
        style.ink = ink.value_or(style.ink);
    } else if (const auto face = lookUp(faceCommands, command)) {
        style.face = face;
    } else {
        return std::nullopt;
    }
    return readArgument(reader, style);
}

Atoms Typesetter::readTerm(Reader& reader, const Style& style) {
    const QString id = reader.takeArgument().toString();
    Atoms atoms = readArgument(reader, style);
    ++m_termCount;
    for (Atom& atom : atoms) {
        const double top = -std::max(atom.box.ascent, 0.72 * style.em());
        const double bottom = std::max(atom.box.descent, 0.22 * style.em());
        atom.box.terms.push_back({id, m_termCount, QRectF(0, top, atom.box.width, bottom - top)});
    }
    return atoms;
}

Atoms Typesetter::readFenced(Reader& reader, const Style& style) {
    const QChar opening = characterOf(reader.take());
    Atoms atoms = readList(reader, style);
    const bool closed = reader.takeIf(u"\\right");
    m_understoodAll = m_understoodAll && closed;
    const QChar closing = closed ? characterOf(reader.take()) : QChar(u'.');
    double reach = 0;
    for (const Atom& atom : atoms) {
        reach = std::max(reach, reachOf(atom.box, style));
    }
    atoms.insert(atoms.begin(), {delimiter(opening, reach, style), Role::Open});
    atoms.push_back({delimiter(closing, reach, style), Role::Close});
    return atoms;
}

std::optional<Atom> Typesetter::readConstruct(QStringView command, Reader& reader, const Style& style) {
    if (command == u"\\slot") {
        const double least =
            reader.takeArgument().toInt() * glyphOf(u'0', Face::Upright).advance * style.em();
        Box number = readBox(reader, style);
        const double left = std::max(0.0, least - number.width);
        Box slot{.width = least};
        slot.place(std::move(number), {left, 0});
        return Atom{std::move(slot)};
    }
    if (command == u"\\frac" || command == u"\\tfrac") {
        const Style whole = command == u"\\frac" || style.isScript() ? style : style.at(Level::Text);
        const Style part = whole.level == Level::Display ? whole.at(Level::Text) : whole.script();
        Box numerator = readBox(reader, part);
        return Atom{fraction(std::move(numerator), readBox(reader, part), whole)};
    }
    if (command == u"\\text" || command == u"\\operatorname") {
        return Atom{.box = textBox(plainText(reader.takeArgument()), Face::Upright, style),
                    .role = command == u"\\text" ? Role::Ordinary : Role::Operator,
                    .isWord = true};
    }
    if (const auto space = lookUp(spaceCommands, command)) {
        return Atom{Box{.width = *space * style.em() / 18}, Role::Space};
    }
    if (const auto limits = lookUp(functionCommands, command)) {
        return Atom{textBox(command.mid(1), Face::Upright, style), Role::Operator,
                    *limits && style.level == Level::Display};
    }
    if (const auto accent = lookUp(accentCommands, command)) {
        return Atom{accented(readBox(reader, style), *accent, style)};
    }
    if (command == u"\\sqrt") {
        return Atom{radical(readBox(reader, style), style)};
    }
    if (command == u"\\begin") {
        return readEnvironment(reader, style);
    }
    return std::nullopt;
}

Atom Typesetter::readEnvironment(Reader& reader, const Style& style) {
    const QStringView name = reader.takeArgument();
    const Style cellStyle = style.at(std::max(style.level, Level::Text));
    std::vector<std::vector<Box>> cells;
    for (Row& row : readRows(reader, cellStyle)) {
        cells.emplace_back();
        for (Atoms& cell : row) {
            cells.back().push_back(joined(std::move(cell), cellStyle));
        }
    }
    const auto fences = lookUp(environmentFences, name);
    if (!reader.takeIf(u"\\end") || reader.takeArgument() != name || !fences) {
        return fault(name, style);
    }
    Box body = table(std::move(cells), name == u"cases" ? 0 : 0.5, 0.8 * style.em(), style);
    const double reach = reachOf(body, style);
    Box whole = delimiter(fences->front(), reach, style);
    const double margin = 0.08 * style.em();
    whole.place(std::move(body), {whole.width + margin, 0});
    whole.place(delimiter(fences->back(), reach, style), {whole.width + margin, 0});
    return {std::move(whole)};
}

Atom Typesetter::fault(QStringView token, Style style) {
    m_understoodAll = false;
    style.ink = Ink::Mistake;
    return {textBox(token, Face::Upright, style)};
}

} // namespace planelab::tex
