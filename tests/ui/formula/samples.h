#pragma once

#include "ui/formula/tex.h"

namespace planelab::testing {

/// Between them, these use every construct of the typesetter.
inline std::vector<Explanation> sampleExplanations() {
    const auto formula = Passage::formula;
    return {
        {Passage::heading("Update 2 of 7"),
         Passage::sentence("Point x₃ is on the wrong side, so the line turns towards it."),
         formula(R"(\ink{update}{x_3} = (1, 1),\quad y = 0,\quad \hat{y} = 1)"),
         formula(R"(\ink{normal}{w} &\leftarrow w + \term{change}{\ink{update}{\eta (y - \hat y) x_3}} \\
                    &= (3, 3) + 0.1 \cdot (0 − 1) \cdot (1.25, −1.125) = (\slot{5}{2.875}, \slot{5}{−0.25}) \\
                    \theta &\leftarrow -1 - 1.2e−7)"),
         formula(
             R"(\hat{y} = \begin{cases} 1 & \text{if } w^\top x - \theta \ge 0 \\ 0 & \text{其他情况} \end{cases})"),
         formula(R"(\sigma(z) = \frac{1}{1 + \exp(-z)},\quad k \le \left(\frac{R}{\gamma}\right)^2)"),
         formula(R"(d_1 = \frac{|w_1^\top x + b_1|}{\sqrt{\mathbf{w}^\top K \mathbf{w}}})"),
         Passage::note("误分类点到直线的距离。 <b>50%_a")},
        {Passage::heading("Plane 1"),
         formula(
             R"(\min_{w_1, b_1, q}\; \term{fit}{\ink{positive}{\tfrac{1}{2}\|Aw_1 + e b_1\|^2}} + \term{slack}{\ink{negative}{c_1 e^\top q}})"),
         formula(R"(\text{s.t.}\; -(Bw_1 + eb_1) + q \ge e,\quad q \ge 0)"),
         formula(R"(\frac12 \sum_{i \in A} f_1(x_i)^2 + c_1 \sum_{j=1}^{m_2} q_j)"),
         formula(R"(L = \tfrac12 \|Hu\|^2 + c_1 e^\top q - \alpha^\top(-Gu + q - e) - \beta^\top q)"),
         formula(R"(\max_\alpha\; e^\top\alpha - \tfrac12 \alpha^\top G (H^\top H)^{-1} G^\top \alpha)"),
         formula(
             R"(\frac{\partial L}{\partial b_1} = 0 \Rightarrow \left\| \frac{\hat x}{2} \right\| \in \left\{ AB, \tanh x' \right\})")},
        {formula("H^\\top H = " + tex::matrix(Matrix{{18, -21.5, 6}, {-21.5, 25, 7}, {6, 7, 2}})),
         formula("A = " + tex::matrix(Matrix::Constant(20, 9, -1.125))),
         formula("f_1(x) = " + tex::linear(Vector{{2, -1}}, 3))}};
}

} // namespace planelab::testing
