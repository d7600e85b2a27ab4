# shellcheck shell=bash
# The system packages behind each group of commands, and their installation. Sourced by ./motes.

debian_packages() {
    case $1 in
    base) echo g++ binutils cmake ninja-build pkg-config libglm-dev libfmt-dev libcli11-dev \
        libtomlplusplus-dev nlohmann-json3-dev ;;
    opengl) echo python3-glad libstb-dev libegl1 libegl-mesa0 libgl1-mesa-dri ;;
    graphics) debian_packages opengl && echo libsdl2-dev libimgui-dev libgl1 fonts-dejavu-core ;;
    instructor) echo libseccomp-dev libarchive-dev libyaml-cpp-dev ;;
    site) echo pandoc ;;
    debugger) echo gdb ;;
    bench) echo libboost-dev libnanoflann-dev ;;
    test) echo catch2 gdb xvfb xauth xdotool ;;
    lint) echo clang-format clang-tidy shellcheck ;;
    esac
}

# install_missing GROUP... sets `installed` if it installed anything.
# shellcheck disable=SC2034  # the caller reads `installed`
install_missing() {
    installed=''
    command -v dpkg-query >/dev/null || return 0 # elsewhere, CMake names what it cannot find
    local group package present missing=() answer as_root=()
    present=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n')
    for group in "$@"; do
        for package in $(debian_packages "$group"); do
            [[ $'\n'$present$'\n' == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
        done
    done
    [[ ${#missing[@]} -gt 0 ]] || return 0

    say "Motes needs these packages: ${missing[*]}"
    if [[ $EUID -ne 0 ]]; then
        [[ -t 0 ]] || fault "install them with: sudo apt-get install ${missing[*]}"
        read -r -p "Install them with sudo apt-get? [Y/n] " answer
        [[ ${answer:-y} == [Yy]* ]] || fault "nothing was installed"
        as_root=(sudo)
    fi
    local apt=(${as_root[@]+"${as_root[@]}"} env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    "${apt[@]}" update >&2 || say "The package lists could not be refreshed; trying the old ones."
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2 || fault "the installation failed"
    installed=yes
}
