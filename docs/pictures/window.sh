#!/bin/sh
# Takes the README's screenshot of the real window. Needs Xvfb, xdotool and ImageMagick.
set -eu
here=$(dirname "$(realpath "$0")")
cd "$here"
exec xvfb-run --auto-servernum --server-args="-screen 0 1264x856x24" sh -euc '
    ../../.build/release/whirl Dahlia.swift &
    trap "kill $!" EXIT
    xdotool search --sync --onlyvisible --name "Dahlia - Whirl" windowfocus sleep 3 >/dev/null
    # Opens the timeline, clicks the flower, loops the click, and pauses part of the way through it.
    xdotool key g sleep 2 mousemove 330 310 click 1 sleep 6 key l space
    xdotool mousemove 580 570 click 1 sleep 1
    # Chooses the bar of the heart, and holds it a little further on.
    xdotool mousemove 520 634 click 1 sleep 1 mousedown 1 sleep 0.2 mousemove 551 634 sleep 3
    import -window root -strip window.png
'
