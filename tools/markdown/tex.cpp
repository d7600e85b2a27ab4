#include "tools/markdown/tex.hpp"

#include <algorithm>
#include <cctype>
#include <string_view>

namespace motes {
namespace {

// Each table is " name=spelling" repeated.
constexpr std::string_view tex_symbols =
    " alpha=α beta=β gamma=γ delta=δ Delta=Δ epsilon=ε varepsilon=ε zeta=ζ eta=η theta=θ kappa=κ"
    " lambda=λ mu=μ nu=ν xi=ξ pi=π rho=ρ sigma=σ tau=τ phi=φ varphi=φ Phi=Φ psi=ψ Psi=Ψ omega=ω"
    " Omega=Ω ell=l cdot=· times=× pm=± approx=≈ le=≤ leq=≤ ge=≥ geq=≥ lt=< gt=> ne=≠ neq=≠ to=→"
    " rightarrow=→ infty=∞ nabla=∇ partial=∂ propto=∝ perp=⊥ sum=∑ int=∫ circ=° ldots=… dots=…"
    " lvert=| rvert=| lVert=| rVert=| sim=~ left= right= big= Big= != mathbf= mathrm= boldsymbol="
    " text= operatorname= hat= vec= ";
constexpr std::string_view raised_letters = " 0=⁰ 1=¹ 2=² 3=³ 4=⁴ 5=⁵ 6=⁶ 7=⁷ 8=⁸ 9=⁹ -=⁻ +=⁺ n=ⁿ ";
constexpr std::string_view lowered_letters =
    " 0=₀ 1=₁ 2=₂ 3=₃ 4=₄ 5=₅ 6=₆ 7=₇ 8=₈ 9=₉ -=₋ +=₊ i=ᵢ j=ⱼ k=ₖ n=ₙ s=ₛ t=ₜ x=ₓ ";
constexpr std::string_view small_fractions = " 1/2=½ 1/4=¼ 3/4=¾ ";

std::string looked_up(std::string_view table, const std::string& name,
                      const std::string& otherwise) {
    const std::size_t at = table.find(' ' + name + '=');
    if (at == std::string_view::npos) return otherwise;
    const std::string_view rest = table.substr(at + name.size() + 2);
    return std::string(rest.substr(0, rest.find(' ')));
}

std::string bracketed(const std::string& term) {
    const bool single = term.find_first_of(" +-/·") == std::string::npos;
    return single ? term : '(' + term + ')';
}

class TexReader {
public:
    explicit TexReader(std::string_view tex) : rest_(tex) {}

    /// Up to the end, or the brace that closes this group.
    std::string group() {
        std::string text;
        while (!rest_.empty() && rest_[0] != '}') text += item();
        take(1);
        return text;
    }

private:
    std::string take(std::size_t count) {
        std::string taken(rest_.substr(0, count));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string argument() {
        while (rest_.starts_with(' ')) take(1);
        return item();
    }

    std::string item() {
        std::string first = take(1);
        if (first == "{") return group();
        if (first == "^") return script(raised_letters, first);
        if (first == "_") return script(lowered_letters, first);
        if (first == "\\") return command();
        return first == "~" ? " " : first;
    }

    std::string script(std::string_view letters, const std::string& mark) {
        std::string plain = argument();
        if (plain == "°") return plain;
        std::string small;
        for (const char letter : plain) {
            const std::string found = looked_up(letters, {letter}, "");
            if (found.empty()) return mark + bracketed(plain);
            small += found;
        }
        return small;
    }

    std::string command() {
        const auto is_letter = [](unsigned char letter) { return std::isalpha(letter) != 0; };
        const std::size_t length =
            std::find_if_not(rest_.begin(), rest_.end(), is_letter) - rest_.begin();
        const std::string name = take(std::max<std::size_t>(length, 1));
        if (name == "," || name == ";" || name.ends_with("quad")) return " ";
        if (name == "sqrt") return "√" + bracketed(argument());
        if (name == "dot") return argument() + "′";
        if (name == "ddot") return argument() + "″";
        if (name.ends_with("frac")) {
            const std::string above = bracketed(argument());
            const std::string fraction = above + '/' + bracketed(argument());
            return looked_up(small_fractions, fraction, fraction);
        }
        std::string symbol = looked_up(tex_symbols, name, name);
        // The space only ends the command's name: "\Delta t" is one quantity.
        if (name == "Delta" || name == "partial" || name == "nabla") symbol += argument();
        return symbol;
    }

    std::string_view rest_;
};

}  // namespace

std::string spell_tex(const std::string& tex) {
    return TexReader(tex).group();
}

}  // namespace motes
