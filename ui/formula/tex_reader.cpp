#include "ui/formula/tex_reader.h"

namespace planelab::tex {
namespace {

bool isLatinLetter(QChar character) {
    return character.unicode() < 128 && character.isLetter();
}

qsizetype endOfDigits(QStringView text, qsizetype from) {
    while (from < text.size() && text[from] >= u'0' && text[from] <= u'9') {
        ++from;
    }
    return from;
}

} // namespace

qsizetype Reader::tokenLength() const {
    if (m_rest.size() < 2) {
        return m_rest.size();
    }
    if (m_rest[0] != u'\\') {
        return m_rest[0].isHighSurrogate() ? 2 : 1;
    }
    qsizetype length = 2;
    while (isLatinLetter(m_rest[1]) && length < m_rest.size() && isLatinLetter(m_rest[length])) {
        ++length;
    }
    return length;
}

QStringView Reader::peek() {
    while (!m_rest.isEmpty() && m_rest.front().isSpace()) {
        m_rest = m_rest.mid(1);
    }
    return m_rest.left(tokenLength());
}

QStringView Reader::take() {
    peek();
    return takeVerbatim();
}

QStringView Reader::takeVerbatim() {
    const QStringView token = m_rest.left(tokenLength());
    m_rest = m_rest.mid(token.size());
    return token;
}

bool Reader::takeIf(QStringView token) {
    return peek() == token && !take().isEmpty();
}

QStringView Reader::takeArgument() {
    if (!takeIf(u"{")) {
        return take();
    }
    const QStringView inside = m_rest;
    for (int depth = 1; !m_rest.isEmpty();) {
        const QStringView token = takeVerbatim();
        depth += static_cast<int>(token[0] == u'{') - static_cast<int>(token[0] == u'}');
        if (depth == 0) {
            return inside.chopped(m_rest.size() + 1);
        }
    }
    m_balanced = false;
    return inside;
}

Reader::Number Reader::takeNumber() {
    peek();
    qsizetype end = endOfDigits(m_rest, 0);
    if (end == 0) {
        return {};
    }
    if (m_rest.mid(end).startsWith(u'.') && endOfDigits(m_rest, end + 1) > end + 1) {
        end = endOfDigits(m_rest, end + 1);
    }
    Number number{.digits = m_rest.left(end)};
    m_rest = m_rest.mid(end);
    if (m_rest.startsWith(u'e')) {
        const qsizetype start = m_rest.startsWith(u"e−") || m_rest.startsWith(u"e-") ? 2 : 1;
        if (const qsizetype last = endOfDigits(m_rest, start); last > start) {
            number.exponent = m_rest.mid(1, last - 1);
            m_rest = m_rest.mid(last);
        }
    }
    return number;
}

} // namespace planelab::tex
