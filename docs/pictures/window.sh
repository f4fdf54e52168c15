#!/bin/sh
# Takes the README's screenshot of the real window. Needs Xvfb, xdotool and ImageMagick.
set -eu
here=$(dirname "$(realpath "$0")")
exec xvfb-run --auto-servernum --server-args="-screen 0 1264x856x24" sh -euc '
    "$1" spirograph &
    trap "kill $!" EXIT
    xdotool search --sync --onlyvisible --name Whirl windowfocus >/dev/null
    # Inner radius, Outer radius and Distance, set by the keyboard.
    xdotool key --delay 60 Tab shift+Left shift+Left Tab shift+Left shift+Left shift+Left Right Right Right \
        Tab End shift+Left Escape f
    # The last slider is held, so that frames keep coming.
    xdotool mousemove 1130 648 mousedown 1 sleep 4
    import -window root -strip "$2"
' sh "$here/../../.build/release/whirl" "$here/window.png"
