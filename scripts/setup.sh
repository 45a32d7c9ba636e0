# shellcheck shell=bash
# What the scripts share: where things are kept, and installing what is missing.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

cache="${XDG_CACHE_HOME:-$HOME/.cache}/parlour"
# Outside the checkout, so that a fresh clone does not build Bevy again.
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$cache/target}"
export PATH="$cache/tools/bin:$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"

say() { printf 'parlour: %s\n' "$*" >&2; }
fail() { say "$@"; exit 1; }
has() { command -v "$1" >/dev/null; }
parlour_version() { sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml; }

# Installs these Debian packages where there is apt, and elsewhere names them.
need_packages() {
    local missing=() package as_root=()
    if ! has apt-get; then
        if [[ $(uname) == Linux ]]; then say "this needs your system's equivalents of the Debian packages: $*"; fi
        return
    fi
    for package; do
        [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *"ok installed" ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "installing ${missing[*]}"
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Installs the program's Debian package, unless the program is already there.
need_program() {
    has "$1" || need_packages "${2:-$1}"
    has "$1" || fail "$1 is needed, and could not be installed"
}

need_rust() {
    local wanted
    wanted=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
    has cc || need_packages build-essential
    # A bare system has no certificates, without which cargo can fetch nothing.
    ! has apt-get || need_packages ca-certificates
    if ! has cargo; then
        need_program curl
        say "installing Rust with rustup"
        curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path
    fi
    if ! printf '%s\n' "$wanted" "$(rustc --version | cut -d' ' -f2)" | sort -CV; then
        has rustup || fail "Rust $wanted or later is needed: see https://rustup.rs"
        say "installing Rust $wanted"
        rustup toolchain install "$wanted"
        export RUSTUP_TOOLCHAIN=$wanted
    fi
}

need_desktop() {
    need_rust
    need_packages pkg-config libasound2-dev libwayland-dev libxkbcommon-dev libxkbcommon-x11-0 libx11-xcb1 \
        libxcursor1 libxi6 libxrandr2 libvulkan1 mesa-vulkan-drivers
}

need_wasm() {
    local version
    need_rust
    if [[ ! -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]]; then
        say "installing Rust's WebAssembly target"
        rustup target add wasm32-unknown-unknown
    fi
    version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
    if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $version" ]]; then
        say "installing wasm-bindgen $version"
        cargo install wasm-bindgen-cli --version "$version" --debug --root "$cache/tools"
    fi
}

need_cargo_about() {
    local version=0.9.3 crate profile=(--config profile.dev.debug=false)
    need_rust
    if [[ $(cargo-about --version 2>/dev/null) != "cargo-about $version" ]]; then
        say "installing cargo-about $version"
        # cargo-about compiles the same patterns anew for every crate, so only the crates that do that are optimised.
        for crate in aho-corasick globset libmimalloc-sys regex-automata regex-syntax; do
            profile+=(--config "profile.dev.package.$crate.opt-level=1")
            profile+=(--config "profile.dev.package.$crate.debug-assertions=false")
        done
        cargo install cargo-about --version $version --locked --features cli --debug --root "$cache/tools" "${profile[@]}"
    fi
}

# Playwright is held at the last release that runs on Debian 12's Node.js.
need_node_modules() {
    need_program node nodejs
    need_program npm
    (($(node -p 'parseInt(process.versions.node)') >= 18)) || fail "the browser tests' tools need Node.js 18 or later"
    if [[ ! web/node_modules/.package-lock.json -nt web/package-lock.json ]]; then
        say "installing the browser tests' tools"
        npm --prefix web ci --no-audit --no-fund
    fi
}

# Sets MONGOD, or fails if there is no mongod and none can be installed. Debian has no MongoDB; conda-forge has.
find_mongod() {
    local own=$cache/mongodb/bin/mongod conda
    [[ -z ${MONGOD:-} ]] || return 0
    if ! has mongod && [[ ! -x $own ]] && conda=$(command -v micromamba || command -v mamba || command -v conda); then
        say "installing MongoDB from conda-forge"
        "$conda" create -q -y -p "$cache/mongodb" -c conda-forge mongodb >&2 || true
    fi
    MONGOD=$(command -v mongod || command -v "$own") && export MONGOD
}

need_chromium() {
    [[ -n ${CHROMIUM:-} ]] || has google-chrome || has chromium-browser || has chromium || {
        # Ubuntu has its own name for the package.
        if grep -qsi '^ID=ubuntu' /etc/os-release; then need_packages chromium-browser; else need_program chromium; fi
    }
}
