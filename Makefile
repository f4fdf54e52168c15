# `make run ARGS=spirograph` passes arguments to whirl. SWIFT_FLAGS goes to every build.
# libdecor's plugin draws the title bar under Wayland.
BUILD_PACKAGES := pkg-config libsdl2-dev libsdl2-ttf-dev libpng-dev libegl1 libgl1-mesa-dri libdecor-0-plugin-1-cairo \
	libfreetype-dev libharfbuzz-dev libfribidi-dev libfontconfig-dev fonts-noto-color-emoji fonts-dejavu-core \
	libdeflate-dev libexif-dev libheif-dev libjpeg-dev liblcms2-dev libwebp-dev \
	libexpat1-dev librsvg2-bin poppler-utils bootstrap-icons \
	libcmark-gfm-dev libcmark-gfm-extensions-dev
TEST_PACKAGES := $(BUILD_PACKAGES) xvfb xdotool xclip imagemagick ffmpeg python3-pil python3-xlib \
	glslang-tools libegl-dev libgl-dev

# Installs those of the Debian packages in $(1) that are missing, and says so first.
define require
@missing=$$(command -v dpkg-query >/dev/null && for package in $(1); do \
	dpkg-query -W -f='$${Status}' $$package 2>/dev/null | grep -q 'ok installed' || echo $$package; done); \
if [ -n "$$missing" ]; then \
	echo "Installing missing system packages with apt-get:" $$missing; \
	sudo=$$([ "$$(id -u)" = 0 ] || echo sudo); \
	$$sudo apt-get update -qq && \
	$$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $$missing; \
fi
endef

# The package manager copies a folder of resources again only when the names in it change, so this removes stale copies.
define drop_stale_scenes
@for copy in .build/*/*/Whirl_whirl.resources/scenes; do diff -rq scenes $$copy >/dev/null 2>&1 || rm -rf $$copy; done
endef

.PHONY: build run test lint format packages bench shaders pictures reference-check plot-check vector-check clean

build:
	$(call require,$(BUILD_PACKAGES))
	$(drop_stale_scenes)
	swift build -c release --product whirl $(SWIFT_FLAGS)
	@# Not every build system makes this link.
	@products=$$(swift build -c release --show-bin-path $(SWIFT_FLAGS)) && ln -sfnr "$$products" .build/release

run: build
	.build/release/whirl $(ARGS)

test:
	$(call require,$(TEST_PACKAGES))
	$(drop_stale_scenes)
	swift test $(SWIFT_FLAGS)

SWIFT_SOURCES := Package.swift Sources Tests scenes docs $(wildcard Benchmarks)
# Many have no ending, so they are known by their first line.
SHELL_SCRIPTS = $(shell find . \( -name .git -o -name '.build*' \) -prune -o -type f \
	-exec awk '/^.!.*[\/ ](ba)?sh( |$$)/ || FILENAME ~ /\.sh$$/ { print FILENAME } { nextfile }' {} +)
RUFF_VERSION := 0.17.8
RUFF := .build/ruff-$(RUFF_VERSION)

lint:
	$(call require,shellcheck python3-venv)
	[ -x $(RUFF)/bin/ruff ] || { /usr/bin/python3 -m venv $(RUFF) && $(RUFF)/bin/pip -q install ruff==$(RUFF_VERSION); }
	swift format lint --strict --recursive --parallel $(SWIFT_SOURCES)
	$(RUFF)/bin/ruff check --no-cache
	shellcheck $(SHELL_SCRIPTS)
	.ci/check-imports.py

format:
	swift format --in-place --recursive --parallel $(SWIFT_SOURCES)

# Lets a script install what it needs: `make packages PACKAGES='xvfb xauth'`.
packages:
	$(call require,$(PACKAGES))

bench: build
	for script in Benchmarks/*.sh; do $$script || exit; done

# Run this after a change to a Metal file under scenes/, or to the translator.
shaders:
	swift build --product TranslateShaders $(SWIFT_FLAGS)
	swift run --skip-build TranslateShaders scenes/*/*.metal > .build/Translations.swift
	mv .build/Translations.swift Sources/Rendering/WhirlSceneShaders

pictures: build
	$(call require,$(TEST_PACKAGES) xauth)
	docs/pictures/make.sh
	docs/pictures/window.sh

# Compares renders with pictures drawn by Cairo, where that set is beside the checkout.
reference-check: build
	$(call require,python3-numpy python3-pil)
	/usr/bin/python3 ../shared/reference/check .build/release/whirl

# Reads plots again with vpype, which comes from PyPI.
plot-check: build
	$(call require,python3-venv)
	[ -x .build/vpype/bin/vpype ] || { /usr/bin/python3 -m venv .build/vpype && .build/vpype/bin/pip -q install vpype; }
	.build/vpype/bin/python Tests/Plots/check.py .build/release/whirl

# Plays the vector movies with Chromium, and with ThorVG, which comes from PyPI.
THORVG := .build/thorvg-1.1.3
vector-check: build
	$(call require,python3-venv python3-numpy python3-pil chromium)
	[ -e $(THORVG)/ready ] || { /usr/bin/python3 -m venv --system-site-packages $(THORVG) && \
		$(THORVG)/bin/pip -q install thorvg-python==1.1.3 && touch $(THORVG)/ready; }
	$(THORVG)/bin/python -B Tests/VectorMovies/check.py .build/release/whirl

clean:
	rm -rf .build

-include Packaging.mk
