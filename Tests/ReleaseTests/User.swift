import Foundation
import Testing
import WhirlRendering
import Workbench

/// Types commands into a shell, in a folder that has a copy of everything in `Files`.
///
/// Those files are what the docs of release 1.0.0 show, and other code that is valid with Apple's SDK. If one of them
/// stops working, a user's program has too: mend Whirl, and leave the file alone.
struct User {
    let folder: Folder

    init() throws {
        folder = try Folder()
        let files: URL = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "Files")
        for name in try FileManager.default.contentsOfDirectory(atPath: files.path) {
            try FileManager.default.copyItem(atPath: files.path + "/" + name, toPath: folder.path(name))
        }
    }

    /// Runs `whirl` with these arguments, and requires it to succeed.
    /// - Returns: Its standard output.
    @discardableResult
    func run(_ arguments: String) async throws -> String {
        let command: [String] = ["sh", "-c", #""$0" "# + arguments, Program.whirl]
        let program = try await Program(command, in: folder, environment: folder.cacheEnvironment).finished()
        try #require(program.status == 0, "whirl \(arguments): \(program.errors)")
        return program.output
    }

    func render(_ arguments: String) async throws -> Bitmap {
        try await run("render \(arguments) -o picture.png")
        return try picture("picture.png")
    }

    func inspect(_ arguments: String) async throws -> Inspection {
        try await JSONDecoder().decode(Inspection.self, from: Data(run("inspect " + arguments).utf8))
    }

    func picture(_ name: String) throws -> Bitmap { try Bitmap(pngAt: folder.path(name)) }

    func text(_ name: String) throws -> String { try String(contentsOfFile: folder.path(name), encoding: .utf8) }
}

/// The JSON of `whirl inspect`.
struct Inspection: Decodable {
    struct Item: Decodable {
        let role: String
        let label: String
        let frame: [Double]
        let value: Double?
        let text: String?
    }

    let size: [Double]
    let items: [Item]

    var texts: [String] { items(role: "text").map(\.label) }

    func items(role: String) -> [Item] { items.filter { $0.role == role } }

    /// The rest of the first text that starts with a prefix.
    func text(after prefix: String) -> String? {
        texts.first { $0.hasPrefix(prefix) }.map { String($0.dropFirst(prefix.count)) }
    }
}

extension Bitmap {
    var size: [Int] { [width, height] }
}
