#!/bin/sh
# Installs WebKitGTK's driver, Firefox and a virtual screen, if any is missing.
set -eu
has() { command -v "$1" >/dev/null; }
has WebKitWebDriver && has xvfb-run && { has firefox-esr || has firefox; } && exit 0
packages="webkit2gtk-driver firefox-esr xvfb xauth"
if [ "$(id -u)" != 0 ] || ! has apt-get; then
  echo "The engine tests need Linux with these packages, as Debian names them: $packages" >&2
  exit 1
fi
apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $packages
