import SwiftUI
import Testing
import WhirlScenes

/// Plays a bundled scene, and reads what it draws as numbers.
@MainActor final class ScenePlayer {
    /// One drawn thing, with the transforms and opacities around it applied.
    struct Mark {
        /// In the scene's coordinates. An image is its rectangle.
        var path: Path
        var opacity: Double
        var paint: Paint?
        var lineWidth: Double?
        var effects: [Effect]

        var width: Double { path.boundingRect.width }

        var color: RGBA? { if case .color(let color) = paint { color } else { nil } }
    }

    private final class Measurer: ContentMeasurer {
        func width(of line: String, in typeface: Typeface) -> Double { 0.55 * typeface.size * Double(line.count) }

        func sizeOfImage(atPath path: String) -> CGSize? {
            FileManager.default.fileExists(atPath: path) ? CGSize(width: 600, height: 600) : nil
        }
    }

    static let size = CGSize(width: 1000, height: 720)
    static let folder = URL(filePath: #filePath).appending(path: "../../../scenes").standardized

    private let host: ViewHost
    private var time = 0.0
    private(set) var frame = SceneFrame()

    init(_ name: String) throws {
        let entry = try #require(Catalog.entries.first { $0.name == name })
        host = ViewHost(measurer: Measurer(), imageFolders: [Self.folder.appending(path: entry.folder)]) {
            entry.makeView()
        }
        send()
    }

    func advance(to time: Double) {
        self.time = time
        send()
    }

    func send(_ events: InputEvent...) {
        var request = FrameRequest(time: time, size: Self.size, input: events.map { TimedInput($0, at: time) })
        request.wantsLandmarks = true
        frame = host.frame(for: request)
    }

    func center(of label: String) throws -> CGPoint {
        let box = try #require(frame.report.landmarks.first { $0.label == label && $0.role != .text }).frame
        return CGPoint(x: box.midX, y: box.midY)
    }

    func click(_ label: String) throws {
        let point = try center(of: label)
        send(.pointerDown(point), .pointerUp(point))
    }

    func slide(_ label: String, to value: Double) throws {
        let index = try #require(frame.report.landmarks.filter { $0.role == .slider }.firstIndex { $0.label == label })
        send(.slide(index: index, value: value))
    }

    var texts: [String] { frame.report.landmarks.filter { $0.role == .text }.map(\.label) }

    /// What is drawn with its middle on the stage, back to front.
    var marks: [Mark] {
        let stage = frame.report.landmarks.first { $0.label == "stage" }?.frame ?? .null
        return marks(in: frame.displayList, transform: .identity, effects: []).filter {
            stage.contains(CGPoint(x: $0.path.boundingRect.midX, y: $0.path.boundingRect.midY))
        }
    }

    private func marks(in list: DisplayList, transform outer: CGAffineTransform, effects: [Effect]) -> [Mark] {
        let opacity = effects.reduce(1.0) { if case .opacity(let opacity) = $1 { $0 * opacity } else { $0 } }
        return list.flatMap { item -> [Mark] in
            let transform = item.transform.concatenating(outer)
            func mark(_ path: Path, _ paint: Paint? = nil, lineWidth: Double? = nil) -> [Mark] {
                [
                    Mark(
                        path: path.applying(transform), opacity: opacity, paint: paint, lineWidth: lineWidth,
                        effects: effects)
                ]
            }
            return switch item.content {
            case .fill(let path, _, let paint): mark(path, paint)
            case .stroke(let path, let style, let paint): mark(path, paint, lineWidth: style.lineWidth.native)
            case .image(_, let size): mark(Path(CGRect(origin: .zero, size: size)))
            case .group(let effect, let items): marks(in: items, transform: transform, effects: effects + [effect])
            case .text: []
            }
        }
    }
}

func expect(
    _ values: [Double], near expected: [Double], within slack: Double = 1e-3,
    at location: SourceLocation = #_sourceLocation
) {
    #expect(
        values.count == expected.count && zip(values, expected).allSatisfy { abs($0 - $1) <= slack },
        "\(values) is not \(expected)", sourceLocation: location)
}

extension Path {
    var outlines: [[SIMD2<Double>]] {
        var polylines = Polylines()
        try? Flattener().flatten(self, transform: ProjectionTransform(), clip: nil, into: &polylines)
        return polylines.contours.map { Array(polylines.points[$0.range]) }
    }
}

extension [SIMD2<Double>] {
    var edges: [(a: SIMD2<Double>, b: SIMD2<Double>)] { indices.map { (self[$0], self[($0 + 1) % count]) } }
}
