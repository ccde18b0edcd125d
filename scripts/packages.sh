# The Debian 12 packages that each job needs, and a function that installs the missing ones.
# Sourced by ./run, tests/run and .ci/run.

program_packages=(
    g++ cmake ninja-build
    qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n
    qt6-qpa-plugins libgl-dev
    libeigen3-dev libexpected-dev libqcustomplot-dev libcsv-dev libquazip1-qt6-dev zlib1g-dev libbz2-dev
    libcgif-dev
    fonts-inter fonts-stix fonts-noto-cjk
)
test_packages=(librapidcheck-dev libbenchmark-dev libsvm-dev liblinear-dev libgmp-dev)
lint_packages=(clang-format-19 clang-tidy-19)

install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so nothing is installed. The build needs the equivalents of: $*" >&2
        return
    fi
    local missing=() package
    for package in "$@"; do
        if [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null | head -n 1) != installed ]]; then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]} == 0)); then
        return
    fi
    local as_root=()
    if ((EUID == 0)); then
        echo "Installing: ${missing[*]}" >&2
    else
        echo "Installing through sudo: ${missing[*]}" >&2
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes -qq --no-install-recommends "${missing[@]}" >&2
}
