#!/usr/bin/env bash
# Installs Turnsheet outside the checkout, and plays a game through to a PDF.
#   check-install.sh         from "npm pack", with the checkout's build of SQLite to spare compiling it
#   check-install.sh git     from the last commit, by its git URL, as the README has it
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

if [ "${1:-}" = git ]; then
  npm install --global --prefix "$scratch" --install-links --no-fund --no-audit "git+file://$checkout"
else
  (cd "$checkout" && npm pack --silent --pack-destination "$scratch" >/dev/null)
  npm install --global --prefix "$scratch" --ignore-scripts --no-fund --no-audit ./turnsheet-*.tgz
  sqlite=node_modules/better-sqlite3/build/Release
  install -D "$checkout/$sqlite/better_sqlite3.node" "lib/node_modules/turnsheet/$sqlite/better_sqlite3.node"
fi

export PATH="$scratch/bin:$PATH" TURNSHEET_HOME="$scratch/office"
turnsheet --version
turnsheet init --address gm@example.org
turnsheet game new alpha
turnsheet player add alpha --name Ada --email ada@example.org --password quartz-heron
turnsheet game start alpha
printf 'From: ada@example.org\n\nORDERS alpha 1 quartz-heron\nSHIP 1\nNAME "Installed"\nEND\n' >office/inbox/orders.eml
turnsheet mail poll
turnsheet turn run alpha
turnsheet turn release alpha
turnsheet mail send
grep -q 'filename=alpha-player-1-turn-1.pdf' office/outbox/*-report.eml
turnsheet report alpha 1 | grep Installed >/dev/null
turnsheet sheet alpha 1 --out sheet.pdf
turnsheet scan sheet.pdf | grep 'alpha player 1, turn 2' >/dev/null
echo "The installed copy works."
