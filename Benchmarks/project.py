"""Times opening one preview in a project of 100 files, beside swiftc alone on the files that the preview needs."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from layout import swiftui_options

ROUNDS = 9
FILES = 100
# The preview's file, and the two that it needs, one after another.
NEEDED = 3
SCREEN = """import SwiftUI

struct Screen{number}: View {{
    @State private var isOpen = false

    var body: some View {{
        VStack {{
{rows}
            {next}
        }}
        .onTapGesture {{ withAnimation(.bouncy) {{ isOpen.toggle() }} }}
    }}
}}

extension View {{
    func card{number}() -> some View {{ padding().background(.blue, in: .rect(cornerRadius: 12)) }}
}}

#Preview {{ Screen{number}() }}
"""
ROW = """            HStack {{
                Circle().trim(from: 0, to: isOpen ? 1 : 0.5).stroke(.orange, lineWidth: 4).frame(width: 30, height: 30)
                Text("Row {row}").font(.headline)
                Spacer()
            }}
            .card{number}()"""


def seconds(command: list, environment: dict) -> float:
    start = time.perf_counter()
    subprocess.run(command, env=environment, check=True, capture_output=True)
    return time.perf_counter() - start


def main() -> None:
    build = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        environment = os.environ | {"XDG_CACHE_HOME": str(folder / "cache")}
        (folder / "App/App.xcodeproj").mkdir(parents=True)
        files = [folder / f"App/Screen{number}.swift" for number in range(FILES)]
        for number, file in enumerate(files):
            rows = "\n".join(ROW.format(row=row, number=number) for row in range(8))
            following = f"Screen{number + 1}()" if (number + 1) % NEEDED and number + 1 < FILES else ""
            file.write_text(SCREEN.format(number=number, rows=rows, next=following))
        peer = ["swiftc", "-O", "-swift-version", "5", "-emit-library", *swiftui_options(build), *files[:NEEDED]]
        peer += ["-wmo", "-o", folder / "peer.so"]
        print(f"{'target':20}{'open s':>10}{'swiftc s':>10}{'ratio':>7}")
        for label, target in [("the file", files[0]), ("the folder", folder / "App")]:
            times = []
            for number in range(ROUNDS + 1):
                # A change keeps the cache of scenes out of it.
                files[0].write_text(files[0].read_text() + f"// {label} {number}\n")
                times.append((seconds([build / "whirl", "inspect", target], environment), seconds(peer, environment)))
            # The first round fills the compiler's cache of Foundation.
            ours, theirs = map(statistics.median, zip(*times[1:], strict=True))
            print(f"{label:20}{ours:10.2f}{theirs:10.2f}{ours / theirs:7.2f}", flush=True)


main()
