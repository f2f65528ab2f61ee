#!/bin/sh
# Installs Debian's DokuWiki, MediaWiki and Markdown renderer, and no web server. Run it as root.
set -eu
mediawiki=.cache/mediawiki
if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
  echo "The wiki tests need root on Debian, such as in a container." >&2
  exit 1
fi
[ -d $mediawiki/usr ] && [ -d /usr/share/dokuwiki ] && command -v cmark-gfm >/dev/null && exit 0
apt-get update -qq
# Without php-cgi, apt would meet DokuWiki's need for PHP with Apache's module.
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
  cmark-gfm dokuwiki php-cgi php-cli php-intl php-mbstring php-sqlite3 php-xml
# MediaWiki's package depends on a web server, so it is only unpacked.
mkdir -p $mediawiki
cd $mediawiki
apt-get download -qq mediawiki mediawiki-classes
for package in *.deb; do
  dpkg-deb --extract "$package" .
  rm "$package"
done
