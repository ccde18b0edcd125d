#include "ui/playback/glide.h"

namespace planelab {

std::vector<Hyperplane> glidedPlanes(const std::vector<Hyperplane>& from, std::vector<Hyperplane> to,
                                     double progress) {
    if (progress >= 1 || from.size() != to.size()) {
        return to;
    }
    const double share = progress * progress * (3 - 2 * progress);
    for (std::size_t i = 0; i < to.size(); ++i) {
        if (from[i].w.size() == to[i].w.size()) {
            to[i] = {from[i].w + share * (to[i].w - from[i].w), from[i].b + share * (to[i].b - from[i].b)};
        }
    }
    return to;
}

void Glide::aim(std::vector<Hyperplane> target, Clock::duration duration) {
    if (target == m_to) {
        return;
    }
    m_from = planes();
    m_to = std::move(target);
    m_start = Clock::now();
    m_end = m_start + duration;
}

double Glide::progress() const {
    const Clock::time_point now = Clock::now();
    return now >= m_end ? 1 : std::chrono::duration<double>(now - m_start) / (m_end - m_start);
}

} // namespace planelab
