#!/usr/bin/env bash
# Runs the installed Maven if it is 3.8.7 or newer, and otherwise a pinned one, fetched once from Apache's archive.
# MVNW_URL and MVNW_SHA512 name another archive, such as a mirror's; MVNW_CACHE is where it is kept.
set -eu

version=3.9.16
url=${MVNW_URL:-https://archive.apache.org/dist/maven/maven-3/$version/binaries/apache-maven-$version-bin.tar.gz}
sha512=${MVNW_SHA512:-831a8591fe20c8243b1dbe7d71e3244f31d1665b0804b2e825e38cbbe5ce0cafb8338851f90780735568773e0a6cd07bbec107cda0b896b008b861075358b6f6}
cache=${MVNW_CACHE:-${HOME:-$PWD}/.m2/wrapper/dists}

fail() {
  echo "mvnw: $1" >&2
  exit 1
}

has_recent_maven() {
  local pattern='Apache Maven ([0-9]+)\.([0-9]+)\.([0-9]+)'
  command -v mvn >/dev/null && [[ $(mvn -B --version 2>/dev/null </dev/null) =~ $pattern ]] &&
    ((BASH_REMATCH[1] * 1000000 + BASH_REMATCH[2] * 1000 + BASH_REMATCH[3] >= 3008007))
}

download() {
  if command -v curl >/dev/null; then
    curl --fail --silent --show-error --location --retry 2 --output "$1" "$url"
  elif command -v wget >/dev/null; then
    wget --quiet --tries 3 --output-document "$1" "$url"
  else
    fail "neither curl nor wget is installed. Install one of them, or Maven 3.8.7 or newer."
  fi
}

checksum() {
  if command -v sha512sum >/dev/null; then sha512sum <"$1"; else shasum -a 512 <"$1"; fi
}

# Unpacks beside the final place and renames, so that no other run sees half of it.
fetch() {
  local actual
  mkdir -p "$1"
  draft=$(mktemp -d "$1/draft.XXXXXX")
  trap 'rm -rf "$draft"' EXIT
  echo "mvnw: fetching $url" >&2
  download "$draft/archive" || fail "cannot download $url. Install Maven 3.8.7 or newer, or set MVNW_URL to a mirror."
  actual=$(checksum "$draft/archive")
  [[ ${actual%% *} == "$sha512" ]] || fail "$url does not have the pinned checksum, and was not used."
  mkdir "$draft/maven"
  tar -xzf "$draft/archive" -C "$draft/maven" --strip-components 1
  mv "$draft/maven" "$1/" 2>/dev/null || [[ -d $1/maven ]]
  rm -rf "$draft"
  trap - EXIT
}

if has_recent_maven; then exec mvn "$@"; fi
home=$cache/cairn-${sha512:0:16}
[[ -x $home/maven/bin/mvn ]] || fetch "$home"
exec "$home/maven/bin/mvn" "$@"
