#!/usr/bin/env bash
# Installs what the tests need, then builds Clew and runs every test and linter.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

packages=(libgtk-3-0 xvfb xauth xdotool openbox fonts-dejavu-core)
missing=()
for package in "${packages[@]}"; do
  case $package in
    xvfb) command -v Xvfb ;;
    libgtk-3-0) PATH=$PATH:/sbin ldconfig -p | grep libgtk-3.so.0 ;;
    fonts-dejavu-core) find /usr/share/fonts -name DejaVuSans.ttf | grep . ;;
    *) command -v "$package" ;;
  esac >/dev/null 2>&1 || missing+=("$package")
done
if [ ${#missing[@]} -gt 0 ]; then
  as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo --non-interactive "${as_root[@]}")
  if ! "${as_root[@]}" apt-get --version >/dev/null 2>&1; then
    echo "The tests need these packages (Debian's names). Install them and try again: ${missing[*]}" >&2
    exit 1
  fi
  "${as_root[@]}" apt-get update --quiet
  "${as_root[@]}" apt-get install --quiet --yes --no-install-recommends "${missing[@]}"
fi

. scripts/jdk.sh
mvn --batch-mode --no-transfer-progress verify
scripts/lint.sh
archive=$(./package.sh)
product/distribution/check.sh "$archive"
