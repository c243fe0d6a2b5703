#!/usr/bin/env bash
# Gives this user the command clew, its completion in bash, and a menu entry. Clew itself stays where it is.
# Usage: install.sh [--remove]
set -euo pipefail
home=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
link=$HOME/.local/bin/clew
entry=$data/applications/clew.desktop
icon=$data/icons/hicolor/scalable/apps/clew.svg
completion=$data/bash-completion/completions/clew

if [ -e "$link" ] && [ ! -L "$link" ]; then
  echo "$link is another program, or not a link. Move it away and try again." >&2
  exit 1
fi
case $* in
  "") ;;
  --remove)
    rm -f "$link" "$entry" "$icon" "$completion"
    echo "Removed the command, its completion and the menu entry. Your settings, plugins and results are kept."
    exit
    ;;
  *) echo "Usage: install.sh [--remove]" >&2; exit 2 ;;
esac

mkdir -p "${link%/*}" "${entry%/*}" "${icon%/*}" "${completion%/*}"
ln -sfn "$home/bin/clew" "$link"
install -m 644 "$home/share/clew.svg" "$icon"
"$link" completion >"$completion"
# A desktop entry has its own quoting, with the backslashes escaped once more.
program=$(sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g' <<<"$link")
{
  grep -v '^Exec=' "$home/share/clew.desktop"
  printf 'Exec="%s" %%f\n' "$program"
} >"$entry"

echo "Clew is in the applications menu, and the command is $link."
[[ :$PATH: == *:"${link%/*}":* ]] || echo "Add ${link%/*} to your PATH to run it as clew."
