#!/usr/bin/env bash
# Builds the archive, and installs it and a git clone outside the checkout. The official TypeScript and Python SDKs then
# call every tool and read every resource, on the archive's runtime and on JDK 17 and 25, and nothing may print a warning.
set -euo pipefail

cache=${CAIRN_CI_CACHE:-$HOME/.cache/cairn-ci}
sdks=$cache/sdk-clients-1
scratch=$(cd "$(mktemp -d)" && pwd -P)
project="$scratch/my project"
cairn=

clean_up() {
  [[ -z $cairn ]] || "$cairn" stop
  chmod -R u+w "$scratch"
  rm -rf "$scratch"
}
trap clean_up EXIT

fail() {
  echo "FAIL $1" >&2
  exit 1
}

# Sets $jdk17 and $jdk25.
install_tools() {
  if [[ ! -f $sdks/installed ]]; then
    npm install --prefix "$sdks" --ignore-scripts --no-audit --no-fund --loglevel error @modelcontextprotocol/client@2.6.0
    python3 -m venv "$sdks/venv"
    "$sdks/venv/bin/pip" install --quiet mcp==2.4.1
    touch "$sdks/installed"
  fi
  # Node looks for packages beside the script.
  cp .ci/sdk-clients/{calls.json,client.mjs,client.py} "$sdks"
  if ! dpkg -s ffmpeg tesseract-ocr-eng fonts-dejavu-core >/dev/null 2>&1; then
    apt-get -qq update
    apt-get -qq install --no-install-recommends ffmpeg tesseract-ocr-eng fonts-dejavu-core
  fi
  jdk17=$(find_jdk 17)
  jdk25=$(find_jdk 25)
}

find_jdk() {
  local jdk
  for jdk in /usr/lib/jvm/* "$cache/jdk-$1/lib/jvm"; do
    if grep -qs "^JAVA_VERSION=\"$1[.\"]" "$jdk/release"; then echo "$jdk" && return; fi
  done
  micromamba create --quiet --yes --prefix "$cache/jdk-$1" --channel conda-forge "openjdk=$1" >&2 && echo "$jdk"
}

write_project() {
  mkdir "$project"
  cat >"$project/cart.py" <<'PYTHON'
def tax(price):
    """Works out the sales tax on a price."""
    return price / 5


def total(price):
    return price + tax(price)


def checkout(basket):
    return total(sum(basket))
PYTHON
  ffmpeg -nostdin -loglevel error -f lavfi -i testsrc=duration=3:size=160x120:rate=5 -c:v mpeg4 "$project/talk.mp4"
  printf '1\n00:00:01,000 --> 00:00:02,000\nThe deadline is Friday.\n' >"$project/talk.srt"
  # A video that has just changed is first watched for growth.
  touch -d '1 hour ago' "$project"/*
}

# Usage: use LAUNCHER JDK. Begins with an empty data directory, and with no model to download.
use() {
  [[ -z $cairn ]] || stop_engine
  cairn=$1
  CAIRN_HOME=$(mktemp -d "$scratch/data.XXXXXX")
  export CAIRN_HOME JAVA_HOME=$2
  echo '{"video": {"speechModel": "off", "objectModel": "off", "visualModel": "off", "readText": false}}' >"$CAIRN_HOME/config.json"
  echo "     $cairn on $JAVA_HOME"
}

stop_engine() {
  "$cairn" stop >/dev/null
  [[ ! -s $CAIRN_HOME/logs/engine.out ]] || fail "the engine's console has: $(cat "$CAIRN_HOME/logs/engine.out")"
  ! grep -E 'WARN|ERROR' "$CAIRN_HOME"/logs/* || fail "the logs hold those warnings"
}

quietly() {
  (cd "$project" && "$@") 2>"$scratch/stderr" || fail "$*: $(cat "$scratch/stderr")"
  [[ ! -s $scratch/stderr ]] || fail "$* printed to standard error: $(cat "$scratch/stderr")"
}

typescript_sdk() {
  quietly node "$sdks/client.mjs" "$cairn" "$project" "$1"
}

python_sdk() {
  quietly "$sdks/venv/bin/python" "$sdks/client.py" "$cairn" "$project" "$1"
}

# Usage: refused EXPECTED_TEXT COMMAND...
refused() {
  local said
  ! said=$("${@:2}" 2>&1) || fail "${*:2} succeeded"
  [[ $said == *"$1"* ]] || fail "${*:2} did not say '$1', but: $said"
}

# Sets $archive.
build_archive() {
  rm -f mcp-server/target/cairn-*.tar.gz
  ./mvnw -B -q -ntp -Dquick -Dmaven.test.skip -Pdist package
  archive=$(echo "$PWD"/mcp-server/target/cairn-*.tar.gz)
  (($(wc -c <"$archive") <= 350000000)) || fail "$archive is over 350 MB"
}

check_installed_archive() {
  local prefix="$scratch/from archive"
  bin/install "$archive" --prefix "$prefix" >/dev/null
  bin/install "$archive" --prefix "$prefix" | grep 'Restart the clients'
  head -c 100000 "$archive" >"$scratch/cut.tar.gz"
  refused "is damaged" bin/install "$scratch/cut.tar.gz" --prefix "$prefix"
  refused "Java 17 or newer" env CAIRN_JAVA_HOME=/nowhere bin/install "$archive" --prefix "$prefix"
  [[ $(ls -A "$prefix/lib") == cairn ]] || fail "a failed installation left files in $prefix/lib"
  grep -q '^lance-core-' "$prefix/lib/cairn/THIRD-PARTY-NOTICES.txt"
  ls "$prefix"/lib/cairn/{LICENSE,docs/install.md,prompts/ask.txt} >/dev/null

  # The archive's own runtime wins over a project's JAVA_HOME.
  use "$prefix/bin/cairn" /nowhere
  typescript_sdk legacy
  python_sdk auto
  quietly "$cairn" doctor
  quietly "$cairn" install vscode --dry-run | grep -F "$prefix/lib/cairn/bin/cairn"
}

# Usage: says EXPECTED_TEXT COMMAND...
says() {
  local said
  said=$("${@:2}") || fail "${*:2} failed"
  [[ $said == *"$1"* ]] || fail "${*:2} did not say '$1', but: $said"
}

check_without_java() {
  local home=$scratch/home
  local bare=("$PWD/.ci/without-java" "$home")
  mkdir -p "$home/shop"
  cp "$project/cart.py" "$home/shop"
  # These calls are resolved only if the JDK's classes say what their methods return.
  cat >"$home/shop/Orders.java" <<'JAVA'
class Orders {
    void ship() {}

    void all(javax.swing.JList<Orders> list, java.net.http.HttpResponse<Orders> response) {
        list.getSelectedValue().ship();
        response.body().ship();
    }
}
JAVA
  ffmpeg -nostdin -loglevel error -f lavfi -i color=white:size=640x160 -vf "drawtext=text='Refunds take nine days':fontsize=48:x=20:y=50" \
    -frames:v 1 "$home/shop/notice.jpg"
  refused java "${bare[@]}" java -version
  (
    cd "$home"
    # shellcheck disable=SC2016 # The inner shell expands it.
    says Installed "${bare[@]}" sh -c 'tar -xzf "$0" && cairn-*/bin/install' "$archive"
    trap '"${bare[@]}" cairn stop >/dev/null' EXIT
    cd shop
    says .mcp.json "${bare[@]}" cairn install claude-code --hooks
    says cart.py:1-3 "${bare[@]}" cairn search "sales tax"
    ! grep -r JAVA_HOME .mcp.json .claude || fail "the client's files name a Java"
    says complete "${bare[@]}" cairn index
    says notice.jpg "${bare[@]}" cairn search --exact "nine days"
    says $'  5: list.getSelectedValue().ship();\n  6: response.body().ship();\n' "${bare[@]}" cairn graph Orders.ship --relation callers
  )
}

check_read_only_on_the_newest_java() {
  local folder="$scratch/read only" waited=0
  mkdir "$folder"
  tar -xzf "$archive" -C "$folder" --strip-components 1
  chmod -R a-w "$folder"
  touch "$scratch/unpacked"

  use "$folder/bin/cairn" "$jdk25"
  local -x CAIRN_JAVA_HOME=$jdk25
  typescript_sdk auto
  # This start makes the class-data archives, and the next engine and front run on them.
  CAIRN_CLASS_SHARING=on quietly "$cairn" doctor
  until compgen -G "$CAIRN_HOME/cache/launch/*/*/engine.jsa" >/dev/null; do
    ((++waited < 180)) || fail "no class-data archives were made: $(cat "$CAIRN_HOME"/cache/launch/*/*/training.log)"
    sleep 0.5
  done
  stop_engine
  CAIRN_CLASS_SHARING=on python_sdk legacy
  # Permissions do not bind root, so look for what was written.
  [[ -z $(find "$folder" -newer "$scratch/unpacked") ]] || fail "Cairn wrote into its own folder"
}

# The repository is made of the working tree, so that uncommitted changes are checked too.
check_installed_clone() {
  local repository=$scratch/cairn.git
  git init --quiet --bare "$repository"
  git --git-dir "$repository" --work-tree . add --all
  git --git-dir "$repository" --work-tree . -c user.name=ci -c user.email=ci@localhost commit --quiet --message Snapshot
  JAVA_HOME=$jdk17 bin/install "file://$repository" --prefix "$scratch/from git"

  use "$scratch/from git/bin/cairn" "$jdk17"
  typescript_sdk auto
}

unset "${!CAIRN_@}"
export CAIRN_CLASS_SHARING=off
install_tools
write_project
build_archive
check_installed_archive
check_without_java
check_read_only_on_the_newest_java
check_installed_clone
stop_engine
