#!/bin/sh
# Draws the pictures of the tutorial, the gallery, the architecture and the click, and the README's loop.
# Needs ffmpeg and ImageMagick.
# Usage: docs/pictures/make.sh [PATH-TO-whirl]
set -eu
here=$(dirname "$(realpath "$0")")
whirl=$(realpath "${1:-$here/../../.build/release/whirl}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$here"
mkdir -p gallery tutorial click rendering

# tile FILE ARGUMENTS...: a render, trimmed and centred on a small picture.
tile() {
    file=$1
    shift
    "$whirl" render "$@" --scale 2 -o "$work/full.png"
    convert "$work/full.png" -bordercolor white -border 1 -trim -resize 330x240 -background white -gravity center \
        -extent 360x270 -strip +dither -colors 255 "PNG8:$file"
}

scene() { tile "gallery/$1.png" "$@" --crop stage; }

scene star --time 0.4
scene star-reverse
scene star-flip --time 0.5
scene star-pulse --time 1.6
for cog in cog cog-rings cog-star cog-star-rings cog-pair; do scene $cog; done
scene spirograph --slide "Inner radius=105" --slide "Outer radius=48" --slide Distance=90
scene implicit
scene explicit --click Toggle --time 0.6
scene modifier-order --click Toggle --time 0.3
scene polygon-jump --click Change --time 0.5
scene polygon --click 7 --time 0.45
scene polygon-scale --click 7 --time 1
scene polygon-web --click 30 --time 1.15
scene clock
scene flower --time 0.3
scene quad-curves
scene quad-curve --click "Change Curve" --time 1
scene curve-to-line
scene diamond --click Change --time 0.3
scene shape-change --click Change --time 0.25
scene springs --time 0.3
scene gear-train
scene morph --slide Position=1.5
scene labrador --time 2.2
scene pond --tap 420,290 --tap 580,380@0.4 --time 0.9
scene silk --time 1
scene music --time 1
scene swarm

tile rendering/path.png cog --crop stage --overlay points
tile rendering/triangles.png cog --crop stage --overlay triangles
"$whirl" render cog --crop stage -o "$work/cog.png"
convert "$work/cog.png" -trim +repage -gravity north -crop 60x45+0+0 +repage -scale 600% -strip PNG8:rendering/pixels.png

"$whirl" render labrador --crop stage --duration 6 --scale 0.5 --background none -o labrador.svg

"$whirl" render Architecture.swift --view Modules --size 1180x480 --scale 1.5 -o modules.png
"$whirl" render Symbols.swift --size 720x150 --scale 2 -o symbols.png
"$whirl" render Architecture.swift --view Frame --size 960x390 --scale 1.5 -o frame.png

"$whirl" render Architecture.swift --view Click --size 940x150 --scale 1.5 -o click/stages.png
click() { "$whirl" render quad-curve --size 1240x420 --click "Change Curve" --overlay onion --overlay plot "$@"; }
click --time 0.6 -o click/halfway.png
click --click "Change Curve@0.5" --time 1.4 -o click/interrupted.png

# The tutorial's blocks of Swift make up one file.
source=$work/Rosette.swift
# shellcheck disable=SC2016 # The backticks are Markdown's.
sed -n '/^```swift$/,/^```$/{/^```/!p}' ../tutorial.md >"$source"
tile tutorial/shape.png "$source"
tile tutorial/triangles.png "$source" --overlay triangles
tile tutorial/onion.png "$source" --view "Bloom()" --click Bloom --time 0.4 --overlay onion
"$whirl" render "$source" --view "Loop()" --crop stage --duration 2 --fps 25 -o whirl.gif

# So do those of the page on shaders, one for each language.
for language in metal swift; do
    sed -n "/^\`\`\`$language$/,/^\`\`\`$/{/^\`\`\`/!p}" ../shaders.md >"$work/Rings.$language"
done
"$whirl" render "$work/Rings.swift" --crop stage --duration 2 --fps 12.5 -o rings.gif
