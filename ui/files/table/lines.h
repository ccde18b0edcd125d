#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace planelab {

/// Spaces, tabs, and the control characters that exports leave behind.
inline bool isBlank(char c) {
    return static_cast<unsigned char>(c) <= ' ';
}

inline bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

inline std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isBlank(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isBlank(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

/// Removes the first run of characters other than blanks from `text`, and returns it.
inline std::string_view takeWord(std::string_view& text) {
    text = trimmed(text);
    const std::string_view word(text.begin(), std::ranges::find_if(text, isBlank));
    text.remove_prefix(word.size());
    return word;
}

/// Steps through text whose lines end in LF, CR LF or CR. A copy goes on from the same place.
class Lines {
public:
    explicit Lines(std::string_view text) : m_rest(text) {}

    /// False at the end.
    bool advance() {
        if (m_rest.empty()) {
            return false;
        }
        m_line = {m_rest.begin(),
                  std::ranges::find_if(m_rest, [](char c) { return c == '\n' || c == '\r'; })};
        m_rest.remove_prefix(m_line.size());
        m_rest.remove_prefix(m_rest.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, m_rest.size()));
        ++m_number;
        return true;
    }

    /// Moves on to a line that is neither blank nor a comment.
    bool advanceToContent() {
        while (advance()) {
            if (!trimmed(m_line).empty() && !atComment()) {
                return true;
            }
        }
        return false;
    }

    bool atComment() const;

    std::string_view text() const { return m_line; }
    std::int64_t number() const { return m_number; }
    std::string_view rest() const { return m_rest; }

private:
    std::string_view m_rest;
    std::string_view m_line;
    std::int64_t m_number = 0;
};

} // namespace planelab
