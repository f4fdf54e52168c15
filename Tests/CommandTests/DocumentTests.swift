import Foundation
import Testing
import WhirlRendering
import WhirlScenes
import Workbench

/// Does what the tutorial and the gallery tell their readers to do, and follows the links of every page.
@Suite struct DocumentTests {
    private let docs = URL(filePath: #filePath).appending(path: "../../../docs").standardized

    private func page(_ name: String) throws -> String {
        try String(contentsOf: docs.appending(path: name), encoding: .utf8)
    }

    @Test func theTutorialLeadsStepByStepToASeamlessLoop() async throws {
        let folder = try Folder()
        let tools = URL(filePath: Program.whirl).deletingLastPathComponent().path
        let environment = [
            "PATH": tools + ":" + (ProcessInfo.processInfo.environment["PATH"] ?? ""),
            "XDG_CACHE_HOME": folder.path("cache"),
        ]
        var source = ""
        var hinted: [Bool] = []
        func run(_ command: Substring) async throws -> Program {
            let program = try await Program(["sh", "-c", String(command)], in: folder, environment: environment)
                .finished()
            try #require(program.status == 0 && !program.errors.contains("warning"), "\(command): \(program.errors)")
            return program
        }

        for block in try page("tutorial.md").matches(of: /(?s)```(swift|sh)\n(.*?)```/) {
            guard block.1 == "sh" else {
                source += block.2
                try folder.write("Rosette.swift", source)
                continue
            }
            for line in block.2.split(separator: "\n") {
                // There is no display, so what would open a window is inspected instead.
                let program = try await run(line == "whirl Rosette.swift" ? "whirl inspect Rosette.swift" : line)
                if line.contains("--click") { hinted.append(program.errors.contains("Rosette jumped")) }
            }
        }
        #expect(hinted == [true, false, false])
        #expect(
            try folder.names().filter { !$0.hasSuffix(".png") } == ["Rosette.swift", "cache", "loop.gif", "poster.svg"])

        _ = try await run("whirl render Rosette.swift --view 'Loop()' --crop stage --duration 3 --fps 1 -o second.png")
        let seconds = try (1...3).map { try Bitmap(pngAt: folder.path("second-000\($0).png")) }
        #expect(seconds[0].resembles(seconds[2]) && !seconds[0].resembles(seconds[1]))
    }

    @Test func theGalleryShowsEveryScene() throws {
        let shown = try page("gallery.md").matches(of: /pictures\/gallery\/([a-z-]+)\.png/).map { String($0.1) }
        #expect(shown.sorted() == Catalog.entries.map(\.name).sorted())
    }

    @Test func everyLinkLeadsToAFileAndAHeading() throws {
        let pages: [URL] = try [docs, docs.deletingLastPathComponent()]
            .flatMap { try FileManager.default.contentsOfDirectory(at: $0, includingPropertiesForKeys: nil) }
            .filter { $0.pathExtension == "md" }
        try #require(Set(pages.map(\.lastPathComponent)).isSuperset(of: ["README.md", "tutorial.md"]))
        for page in pages {
            for link in try MarkdownPage(at: page).localLinks {
                let parts: [Substring] = link.split(separator: "#", maxSplits: 1, omittingEmptySubsequences: false)
                let file: URL = parts[0].isEmpty ? page : page.deletingLastPathComponent().appending(path: parts[0])
                let place: Comment = "\(page.lastPathComponent) links to \(link)"
                #expect(FileManager.default.fileExists(atPath: file.path), place)
                if parts.count == 2 {
                    #expect((try? MarkdownPage(at: file))?.anchors.contains(String(parts[1])) == true, place)
                }
            }
        }
    }

    @Test(.serialized, arguments: Set(Catalog.entries.map(\.folder)).sorted())
    func aCopiedFolderStandsAloneAndDrawsTheSame(name: String) async throws {
        let entry = try #require(Catalog.entries.first { $0.folder == name })
        let folder = try Folder()
        try await whirl(["new", "Copy", "--from", entry.name], in: folder)
        for (target, file) in [(["Copy"], "copy.png"), ([entry.name], "original.png")] {
            let program = try await whirl(
                ["render", "--time", "0.7", "-o", file] + target, in: folder,
                environment: ["XDG_CACHE_HOME": folder.path("cache")])
            try #require(program.status == 0, "\(program.errors)")
        }
        #expect(try Bitmap(pngAt: folder.path("copy.png")).resembles(Bitmap(pngAt: folder.path("original.png"))))
    }
}

/// The links and headings of a Markdown file, outside its blocks of code.
private struct MarkdownPage {
    private let prose: String

    init(at url: URL) throws {
        prose = try String(contentsOf: url, encoding: .utf8).replacing(/(?s)```.*?```/, with: "")
    }

    /// The addresses of links and pictures, except those on the web.
    var localLinks: [Substring] {
        prose.replacing(/`[^`]*`/, with: "").matches(of: /(?:\]\(|src="|href=")([^)"]+)/).map(\.1)
            .filter { !$0.contains("://") }
    }

    /// As GitHub makes them: a heading in lower case, without its punctuation, and with hyphens for its spaces.
    var anchors: [String] {
        prose.matches(of: /(?m)^#+ (.+)$/).map { heading in
            heading.1.lowercased().filter { $0.isLetter || $0.isNumber || " -_".contains($0) }.replacing(" ", with: "-")
        }
    }
}
