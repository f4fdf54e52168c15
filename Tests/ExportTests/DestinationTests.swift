import Foundation
import Testing
import Workbench

@testable import WhirlExport

@Suite struct DestinationTests {
    let folder: Folder

    init() throws { folder = try Folder() }

    @Test func replacesAFileAndKeepsItsPermissionsAndLinks() throws {
        try folder.write("real.png", "old")
        chmod(folder.path("real.png"), 0o640)
        symlink("real.png", folder.path("link.PNG"))
        try ExportDestination(folder.path("link.PNG")).write(Data("new".utf8))
        #expect(try folder.text(of: "real.png") == "new")
        #expect(try FileManager.default.destinationOfSymbolicLink(atPath: folder.path("link.PNG")) == "real.png")
        #expect(
            try FileManager.default.attributesOfItem(atPath: folder.path("real.png"))[.posixPermissions] as? Int
                == 0o640)
        #expect(try folder.names() == ["link.PNG", "real.png"])
    }

    @Test func choosesAFreeNameWhenItMustNotOverwrite() throws {
        let destinations = try (1...3).map { _ in try ExportDestination(folder.path("cog.svg"), overwrites: false) }
        let paths = try destinations.enumerated().map { try $1.write(Data("\($0)".utf8)) }
        #expect(paths == ["cog.svg", "cog-2.svg", "cog-3.svg"].map(folder.path))
        #expect(try ["cog.svg", "cog-2.svg", "cog-3.svg"].map(folder.text) == ["0", "1", "2"])
    }

    @Test func refusesWhatItCannotWriteAtOnce() throws {
        mkdir(folder.path("folder.png"), 0o755)
        #expect(
            complaint { _ = try ExportDestination(folder.path("folder.png")) }.hasSuffix("folder.png: it is not a file")
        )
        #expect(
            complaint { _ = try ExportDestination(folder.path("no/a.png")) }.hasSuffix(
                "a.png: No such file or directory"))
        #expect(
            complaint { _ = try ExportDestination(folder.path("a.jpeg")) }.hasSuffix(
                "must end in .png, .svg, .json, .gif, .mp4, .webp, .apng, .webm or .mov"))
        #expect(try folder.names() == ["folder.png"])
    }

    @Test func aFailureLeavesEveryEarlierFile() throws {
        try folder.write("a-1.png", "old")
        let message = complaint {
            _ = try ExportDestination(folder.path("a.png")).write(suffixes: ["-1", "-2"]) { index throws(ExportError) in
                guard index == 0 else { throw ExportError("disk full") }
                return [Data("new".utf8)]
            }
        }
        #expect(message == "disk full")
        #expect(try folder.names() == ["a-1.png"])
        #expect(try folder.text(of: "a-1.png") == "old")
    }

    @Test func controlCEndsTheProcessAndLeavesNoPartialFile() async throws {
        try folder.write("a-1.png", "old")
        await #expect(processExitsWith: .signal(SIGINT)) { [path = folder.path("a.png") as String] in
            signal(SIGINT, SIG_DFL)
            var signals = sigset_t()
            pthread_sigmask(SIG_SETMASK, &signals, nil)
            _ = try ExportDestination(path).write(suffixes: ["-1", "-2", "-3"]) { index in
                if index == 1 { raise(SIGINT) }
                return [Data("new".utf8)]
            }
        }
        #expect(try folder.names() == ["a-1.png"])
        #expect(try folder.text(of: "a-1.png") == "old")
    }
}
