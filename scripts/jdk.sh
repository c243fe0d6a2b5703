# shellcheck shell=bash
# Sets Maven and the JDK's tools to run on JDK 25, or ends the calling script with a message.

. "$(dirname "${BASH_SOURCE[0]}")/../product/launcher/src/main/home/lib/jdk.sh"
