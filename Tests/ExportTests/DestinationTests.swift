import Foundation
import Testing

@testable import WhirlExport

@Suite struct DestinationTests {
    let folder: Folder

    init() throws { folder = try Folder() }

    @Test func replacesAFileAndKeepsItsPermissionsAndLinks() throws {
        try folder.write("old", to: "real.png")
        chmod(folder["real.png"], 0o640)
        symlink("real.png", folder["link.PNG"])
        try Destination(folder["link.PNG"]).write(Data("new".utf8))
        #expect(try folder.text(of: "real.png") == "new")
        #expect(try FileManager.default.destinationOfSymbolicLink(atPath: folder["link.PNG"]) == "real.png")
        #expect(
            try FileManager.default.attributesOfItem(atPath: folder["real.png"])[.posixPermissions] as? Int == 0o640)
        #expect(folder.names == ["link.PNG", "real.png"])
    }

    @Test func choosesAFreeNameWhenItMustNotOverwrite() throws {
        let destinations = try (1...3).map { _ in try Destination(folder["cog.svg"], overwrites: false) }
        let paths = try destinations.enumerated().map { try $1.write(Data("\($0)".utf8)) }
        #expect(paths == ["cog.svg", "cog-2.svg", "cog-3.svg"].map { folder[$0] })
        #expect(try ["cog.svg", "cog-2.svg", "cog-3.svg"].map(folder.text) == ["0", "1", "2"])
    }

    @Test func refusesWhatItCannotWriteAtOnce() throws {
        mkdir(folder["folder.png"], 0o755)
        #expect(complaint { _ = try Destination(folder["folder.png"]) }.hasSuffix("folder.png: it is not a file"))
        #expect(complaint { _ = try Destination(folder["no/a.png"]) }.hasSuffix("a.png: No such file or directory"))
        #expect(complaint { _ = try Destination(folder["a.jpeg"]) }.hasSuffix("must end in .png, .svg, .gif or .mp4"))
        #expect(folder.names == ["folder.png"])
    }

    @Test func aFailureLeavesEveryEarlierFile() throws {
        try folder.write("old", to: "a-1.png")
        let message = complaint {
            _ = try Destination(folder["a.png"]).write(suffixes: ["-1", "-2"]) { index throws(ExportError) in
                guard index == 0 else { throw ExportError("disk full") }
                return Data("new".utf8)
            }
        }
        #expect(message == "disk full")
        #expect(folder.names == ["a-1.png"])
        #expect(try folder.text(of: "a-1.png") == "old")
    }

    @Test func controlCEndsTheProcessAndLeavesNoPartialFile() async throws {
        try folder.write("old", to: "a-1.png")
        await #expect(processExitsWith: .signal(SIGINT)) { [path = folder["a.png"] as String] in
            signal(SIGINT, SIG_DFL)
            var signals = sigset_t()
            pthread_sigmask(SIG_SETMASK, &signals, nil)
            _ = try Destination(path).write(suffixes: ["-1", "-2", "-3"]) { index in
                if index == 1 { raise(SIGINT) }
                return Data("new".utf8)
            }
        }
        #expect(folder.names == ["a-1.png"])
        #expect(try folder.text(of: "a-1.png") == "old")
    }
}
