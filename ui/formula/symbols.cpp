#include "ui/formula/symbols.h"

#include <QHash>

#include <algorithm>
#include <array>
#include <ranges>

namespace planelab::tex {
namespace {

using enum Role;

// Where several commands give one character, the first is the one that is written out.
// clang-format off
constexpr auto symbols = std::to_array<Symbol>({
    {u"\\alpha", u'α'}, {u"\\beta", u'β'}, {u"\\gamma", u'γ'}, {u"\\delta", u'δ'}, {u"\\varepsilon", u'ε'},
    {u"\\epsilon", u'ϵ'}, {u"\\zeta", u'ζ'}, {u"\\eta", u'η'}, {u"\\theta", u'θ'}, {u"\\iota", u'ι'},
    {u"\\kappa", u'κ'}, {u"\\lambda", u'λ'}, {u"\\mu", u'μ'}, {u"\\nu", u'ν'}, {u"\\xi", u'ξ'},
    {u"\\pi", u'π'}, {u"\\rho", u'ρ'}, {u"\\sigma", u'σ'}, {u"\\tau", u'τ'}, {u"\\upsilon", u'υ'},
    {u"\\varphi", u'φ'}, {u"\\phi", u'ϕ'}, {u"\\chi", u'χ'}, {u"\\psi", u'ψ'}, {u"\\omega", u'ω'},
    {u"\\Gamma", u'Γ'}, {u"\\Delta", u'Δ'}, {u"\\Theta", u'Θ'}, {u"\\Lambda", u'Λ'}, {u"\\Xi", u'Ξ'},
    {u"\\Pi", u'Π'}, {u"\\Sigma", u'Σ'}, {u"\\Phi", u'Φ'}, {u"\\Psi", u'Ψ'}, {u"\\Omega", u'Ω'},
    {u"\\infty", u'∞'}, {u"\\partial", u'∂'}, {u"\\nabla", u'∇'}, {u"\\top", u'⊤'}, {u"\\ell", u'ℓ'},
    {u"\\emptyset", u'∅'}, {u"\\varnothing", u'∅'}, {u"\\forall", u'∀'}, {u"\\exists", u'∃'},
    {u"\\neg", u'¬'}, {u"\\prime", u'′'}, {u"\\checkmark", u'✓'}, {u"\\ldots", u'…'}, {u"\\dots", u'…'},
    {u"\\cdots", u'⋯'}, {u"\\vdots", u'⋮'}, {u"\\ddots", u'⋱'}, {u"\\|", u'‖', Bar}, {u"\\Vert", u'‖', Bar},
    {u"\\vert", u'|', Bar}, {u"\\%", u'%'}, {u"\\#", u'#'}, {u"\\&", u'&'}, {u"\\_", u'_'}, {u"\\$", u'$'},
    {u"\\sum", u'∑', Operator}, {u"\\prod", u'∏', Operator}, {u"\\pm", u'±', Binary},
    {u"\\mp", u'∓', Binary}, {u"\\times", u'×', Binary}, {u"\\cdot", u'⋅', Binary},
    {u"\\cdot", u'·', Binary}, {u"\\div", u'÷', Binary}, {u"\\ast", u'∗', Binary},
    {u"\\star", u'⋆', Binary}, {u"\\circ", u'∘', Binary}, {u"\\odot", u'⊙', Binary},
    {u"\\oplus", u'⊕', Binary}, {u"\\cup", u'∪', Binary}, {u"\\cap", u'∩', Binary},
    {u"\\wedge", u'∧', Binary}, {u"\\land", u'∧', Binary}, {u"\\vee", u'∨', Binary},
    {u"\\lor", u'∨', Binary}, {u"\\le", u'≤', Relation}, {u"\\leq", u'≤', Relation},
    {u"\\ge", u'≥', Relation}, {u"\\geq", u'≥', Relation}, {u"\\ne", u'≠', Relation},
    {u"\\neq", u'≠', Relation}, {u"\\approx", u'≈', Relation}, {u"\\equiv", u'≡', Relation},
    {u"\\sim", u'∼', Relation}, {u"\\propto", u'∝', Relation}, {u"\\ll", u'≪', Relation},
    {u"\\gg", u'≫', Relation}, {u"\\in", u'∈', Relation}, {u"\\notin", u'∉', Relation},
    {u"\\subset", u'⊂', Relation}, {u"\\subseteq", u'⊆', Relation}, {u"\\perp", u'⊥', Relation},
    {u"\\parallel", u'∥', Relation}, {u"\\mid", u'∣', Relation}, {u"\\leftarrow", u'←', Relation},
    {u"\\gets", u'←', Relation}, {u"\\to", u'→', Relation}, {u"\\rightarrow", u'→', Relation},
    {u"\\mapsto", u'↦', Relation}, {u"\\Rightarrow", u'⇒', Relation}, {u"\\implies", u'⇒', Relation},
    {u"\\Leftarrow", u'⇐', Relation}, {u"\\Leftrightarrow", u'⇔', Relation}, {u"\\iff", u'⇔', Relation},
    {u"\\{", u'{', Open}, {u"\\langle", u'⟨', Open}, {u"\\lfloor", u'⌊', Open}, {u"\\lceil", u'⌈', Open},
    {u"\\lVert", u'‖', Open}, {u"\\lvert", u'|', Open}, {u"\\}", u'}', Close}, {u"\\rangle", u'⟩', Close},
    {u"\\rfloor", u'⌋', Close}, {u"\\rceil", u'⌉', Close}, {u"\\rVert", u'‖', Close},
    {u"\\rvert", u'|', Close}, {u"+", u'+', Binary}, {u"-", u'−', Binary}, {u"*", u'∗', Binary},
    {u"=", u'=', Relation}, {u"<", u'<', Relation}, {u">", u'>', Relation}, {u":", u':', Relation},
    {u"(", u'(', Open}, {u"[", u'[', Open}, {u")", u')', Close}, {u"]", u']', Close}, {u"!", u'!', Close},
    {u",", u',', Punctuation}, {u";", u';', Punctuation}, {u"'", u'′'},
});
// clang-format on

constexpr auto textEscapes = std::to_array<Symbol>({{u"\\textbackslash", u'\\'},
                                                    {u"\\textasciicircum", u'^'},
                                                    {u"\\textasciitilde", u'~'},
                                                    {u"\\textless", u'<'},
                                                    {u"\\textgreater", u'>'},
                                                    {u"\\textbar", u'|'},
                                                    {u"\\{", u'{'},
                                                    {u"\\}", u'}'},
                                                    {u"\\%", u'%'},
                                                    {u"\\#", u'#'},
                                                    {u"\\&", u'&'},
                                                    {u"\\_", u'_'},
                                                    {u"\\$", u'$'}});

/// In the order of the enumeration.
constexpr auto inkNames =
    std::to_array<QStringView>({u"paper", u"text", u"muted", u"grid", u"positive", u"negative", u"boundary",
                                u"normal", u"mistake", u"update", u"highlight"});
static_assert(inkNames.size() == static_cast<std::size_t>(Ink::Highlight) + 1);

} // namespace

const Symbol* findSymbol(QStringView token) {
    static const QHash<QStringView, const Symbol*> index = [] {
        QHash<QStringView, const Symbol*> byToken;
        for (const Symbol& symbol : symbols | std::views::reverse) {
            byToken.insert(symbol.command, &symbol);
            byToken.insert(QStringView(&symbol.character, 1), &symbol);
        }
        return byToken;
    }();
    return index.value(token);
}

std::optional<QChar> unescaped(QStringView command) {
    const auto found = std::ranges::find(textEscapes, command, &Symbol::command);
    return found == textEscapes.end() ? std::nullopt : std::optional<QChar>(found->character);
}

QString escaped(QChar character) {
    const auto found = std::ranges::find(textEscapes, character.unicode(), &Symbol::character);
    if (found == textEscapes.end()) {
        return character.isSpace() || character.category() == QChar::Other_Control ? QChar(u' ') : character;
    }
    return found->command.toString() + (found->command.size() > 2 ? "{}" : "");
}

QStringView inkName(Ink ink) {
    return inkNames[static_cast<std::size_t>(ink)];
}

std::optional<Ink> inkNamed(QStringView name) {
    const auto found = std::ranges::find(inkNames, name);
    return found == inkNames.end() ? std::nullopt : std::optional(static_cast<Ink>(found - inkNames.begin()));
}

} // namespace planelab::tex
