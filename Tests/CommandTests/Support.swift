import Foundation
import Testing
import WhirlRendering
import Workbench

struct Inspected: Decodable {
    struct Item: Decodable {
        let role: String
        let label: String
        let frame: [Double]
        let value: Double?

        var rect: CGRect { CGRect(x: frame[0], y: frame[1], width: frame[2], height: frame[3]) }
        var center: CGPoint { CGPoint(x: rect.midX, y: rect.midY) }
    }

    let size: [Double]
    let items: [Item]

    func item(_ role: String, _ label: String) throws -> Item {
        try #require(items.first { $0.role == role && $0.label == label })
    }
}

func inspect(_ arguments: String...) async throws -> Inspected {
    try JSONDecoder().decode(Inspected.self, from: Data(try await whirl(["inspect"] + arguments).output.utf8))
}

func render(_ arguments: String...) async throws -> Bitmap {
    let folder = try Folder()
    let run = try await whirl(["render"] + arguments + ["-o", "out.png"], in: folder)
    try #require(run.status == 0, "\(run.errors)")
    return try Bitmap(pngAt: folder.path("out.png"))
}
