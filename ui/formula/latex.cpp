#include "ui/formula/symbols.h"
#include "ui/formula/tex.h"
#include "ui/formula/tex_reader.h"

#include <QStringList>

namespace planelab::tex {
namespace {

/// Maths for a character that LaTeX does not read as it stands; empty for any other.
QString mathsFor(QChar character) {
    if (character.unicode() < 128) {
        return {};
    }
    if (const Symbol* symbol = findSymbol({&character, 1})) {
        return symbol->command.toString();
    }
    const QChar::Decomposition tag = character.decompositionTag();
    if (tag == QChar::Sub || tag == QChar::Super) {
        const QString plain = character.decomposition().replace(u'−', u'-');
        return QString(tag == QChar::Sub ? "{}_{%1}" : "{}^{%1}").arg(plain);
    }
    return character == u'ŷ'   ? "\\hat{y}"
           : character == u'½' ? "\\tfrac{1}{2}"
           : character == u'√' ? "\\surd"
                               : "";
}

QString withMathsCommands(QStringView escapedText) {
    QString latex;
    for (const QChar character : escapedText) {
        const QString maths = mathsFor(character);
        latex += maths.isEmpty() ? QString(character) : "\\ensuremath{" + maths + '}';
    }
    return latex;
}

bool isOwnCommand(QStringView token) {
    return token == u"\\ink" || token == u"\\term" || token == u"\\slot";
}

/// The source without \ink, \term and \slot, but with what they hold.
QString withoutOwnCommands(QStringView source) {
    Reader reader(source);
    QString plain;
    for (QStringView token = reader.takeVerbatim(); !token.isEmpty(); token = reader.takeVerbatim()) {
        if (!isOwnCommand(token)) {
            plain += token;
            continue;
        }
        reader.takeArgument();
        const QString inside = withoutOwnCommands(reader.takeArgument());
        // The blanks keep a command from running into a letter.
        plain += (!plain.isEmpty() && plain.back().isLetter() ? " " : "") + inside +
                 (!inside.isEmpty() && inside.back().isLetter() ? " " : "");
    }
    return plain;
}

QString latexFormula(const QString& source) {
    const QString plain = withoutOwnCommands(source);
    Reader reader(plain);
    QString latex;
    int environments = 0;
    bool aligned = false;
    bool broken = false;
    bool afterScriptSign = false;
    while (true) {
        Reader ahead = reader;
        const QStringView token = reader.takeVerbatim();
        if (token.isEmpty()) {
            break;
        }
        if (token.front().isDigit() && token.front().unicode() < 128 && !afterScriptSign) {
            const Reader::Number value = ahead.takeNumber();
            reader = ahead;
            latex += value.exponent.isEmpty() ? value.digits.toString()
                                              : QStringLiteral("{%1 \\times 10^{%2}}")
                                                    .arg(value.digits, value.exponent)
                                                    .replace(u'−', u'-');
        } else if (token == u"\\text") {
            latex += "\\text{" + withMathsCommands(reader.takeArgument()) + '}';
        } else if (const QString maths = mathsFor(token.front()); !maths.isEmpty()) {
            latex += maths.back().isLetter() ? maths + ' ' : maths;
        } else {
            latex += token == u"%" ? QStringView(u"\\%") : token;
        }
        afterScriptSign = token == u"_" || token == u"^";
        environments += static_cast<int>(token == u"\\begin") - static_cast<int>(token == u"\\end");
        aligned = aligned || (environments == 0 && token == u"&");
        broken = broken || (environments == 0 && token == u"\\\\");
    }
    if (aligned || broken) {
        // The empty group keeps a leading bracket from being read as an option.
        latex = QStringLiteral("\\begin{%1}{} %2 \\end{%1}").arg(aligned ? u"aligned" : u"gathered", latex);
    }
    return "\\[ " + latex.simplified() + " \\]";
}

} // namespace

QString latexText(const QString& plain) {
    const QString source = text(plain);
    Reader reader(source);
    reader.take();
    return withMathsCommands(reader.takeArgument());
}

QString toLatex(const Explanation& explanation) {
    QStringList blocks;
    for (const Passage& passage : explanation) {
        if (passage.kind == Passage::Kind::Formula) {
            blocks << latexFormula(passage.text);
        } else {
            const QString words = latexText(passage.text);
            blocks << (passage.kind == Passage::Kind::Heading ? "\\textbf{" + words + '}' : words);
        }
    }
    return blocks.join("\n\n") + '\n';
}

QString toPlainText(const Explanation& explanation) {
    QStringList blocks;
    for (const Passage& passage : explanation) {
        blocks << (passage.kind == Passage::Kind::Formula ? withoutOwnCommands(passage.text) : passage.text);
    }
    return blocks.join('\n');
}

} // namespace planelab::tex
