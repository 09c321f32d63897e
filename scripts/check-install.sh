#!/usr/bin/env bash
# Installs Turnsheet outside the checkout by the README's command, with the npm and Node on PATH,
# and plays a game through to a PDF, and then one that "engine new" wrote.
#   check-install.sh           from "npm pack", with the checkout's build of SQLite to spare compiling it
#   check-install.sh tarball   from "npm pack"
#   check-install.sh git       from the last commit, by its git URL
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

pack() {
  (cd "$checkout" && npm pack --silent --pack-destination "$scratch" >/dev/null)
  source=$(echo "$scratch"/turnsheet-*.tgz)
}

# SQLite's install script takes this in place of a download, so npm must still let that script run.
offer_sqlite() {
  local sqlite=$checkout/node_modules/better-sqlite3 name
  name=$(node -p 'const { versions, platform, arch, argv } = process;
    `better-sqlite3-v${require(argv[1]).version}-node-v${versions.modules}-${platform}-${arch}`' "$sqlite/package.json")
  tar -czf "$name.tar.gz" -C "$sqlite" build/Release/better_sqlite3.node
  export npm_config_better_sqlite3_local_prebuilds=$scratch
}

case "${1:-}" in
  "") pack; offer_sqlite ;;
  tarball) pack ;;
  git) source=git+file://$checkout ;;
  *) echo "Usage: check-install.sh [tarball | git]" >&2; exit 2 ;;
esac

# The README's last word is what to install.
read -ra install < <(sed -n 's/^\(npm install --global .*\) [^ ]*$/\1/p' "$checkout/README.md") ||
  { echo "The README has no install command." >&2; exit 1; }
echo "Node $(node --version), npm $(npm --version): ${install[*]} $source"
"${install[@]}" --prefix "$scratch" --no-fund --no-audit "$source"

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
turnsheet report alpha 1 --format client --out desk.html
turnsheet sheet alpha 1 --out sheet.pdf
turnsheet scan sheet.pdf | grep 'alpha player 1, turn 2' >/dev/null

# The manual's way from nothing to a mailed turn, as it is written.
eval "$(sed -n '/^```sh$/,/^```$/{/^```$/q;/^```/!p}' "$checkout/docs/engines.md")"
turnsheet report trial 1 | grep 'The Albatross had' >/dev/null
grep -q 'filename=trial-player-1-turn-1.pdf' trial-office/outbox/*-report.eml
(cd salvage && npm test && test -f node_modules/turnsheet/dist/types/kit/index.d.ts)
echo "The installed copy works."
