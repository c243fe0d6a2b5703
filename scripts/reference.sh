#!/usr/bin/env bash
# Writes the plugin reference and the schema of experiment files from the declarations of the built-in plugins.
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.."

# The caller's own plugins stay out of the manual.
XDG_CONFIG_HOME=$PWD/target/no-settings
export XDG_CONFIG_HOME
./clew plugins --format md >docs/plugin-reference.md
./clew plugins --format schema >docs/experiment.schema.json
