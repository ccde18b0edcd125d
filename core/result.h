#pragma once

#include <tl/expected.hpp>

#include <string>
#include <vector>

namespace planelab {

/// English text that the window translates when it shows it. Made by translatable().
struct Text {
    const char* context = "";
    const char* source = "";
};

/// Marks a literal for the translators' tools, which the core cannot call itself.
constexpr Text translatable(const char* context, const char* source) {
    return {context, source};
}

/// Why something could not be done: a sentence whose %1, %2, … stand for the arguments.
struct Failure {
    Text message;
    std::vector<std::string> arguments;
};

template <typename T>
using Result = tl::expected<T, Failure>;

inline tl::unexpected<Failure> fail(Text message, std::vector<std::string> arguments = {}) {
    return tl::unexpected<Failure>({message, std::move(arguments)});
}

inline tl::unexpected<Failure> cancelled() {
    return fail(translatable("Core", "The work was cancelled."));
}

} // namespace planelab
