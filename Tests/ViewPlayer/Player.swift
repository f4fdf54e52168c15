import SwiftUI
import Testing

/// Plays a view without a window, and reads what it draws as numbers.
@MainActor package final class Player {
    /// Every character is 0.55 em wide, and every image 600 points square.
    private final class Measurer: ContentMeasurer {
        func shape(_ text: String, in typeface: Typeface, isRightToLeft: Bool) -> [GlyphRun] {
            let glyphs = text.indices.map { index in
                Glyph(
                    id: text.unicodeScalars[index].value,
                    cluster: UInt32(text.utf8.distance(from: text.startIndex, to: index)),
                    advance: Float(0.55 * typeface.size + typeface.letterSpacing))
            }
            var traits = FontFace.Traits()
            traits.weight = typeface.weight
            traits.isItalic = typeface.isItalic
            let file = FontFile(path: "\(typeface.design)", weight: typeface.weight, isItalic: typeface.isItalic)
            let face = FontFace(file: file, cssFamilies: "serif", traits: traits)
            return [GlyphRun(string: text, face: face, attributes: .init(size: typeface.size), glyphs: glyphs)]
        }

        func embeddingLevels(of paragraph: [Unicode.Scalar]) -> [Int8] { paragraph.map { _ in 0 } }
        func fontFamily(named name: String, in folders: [URL]) -> FontFamily? { nil }
        func outline(of run: GlyphRun) -> Path { Path() }
        func pictures(in run: GlyphRun) -> [(png: Data, frame: Box)] { [] }

        func artwork(atPath path: String) -> (artwork: Artwork, omissions: [String]) {
            (Artwork(bitmapAt: path, size: CGSize(width: 600, height: 600)), [])
        }
    }

    /// Evaluates the content as a body, so that it follows whatever it reads.
    private struct Root<Content: View>: View {
        let content: () -> Content
        var body: Content { content() }
    }

    package let host: ViewHost
    package var size: CGSize { didSet { send() } }
    package var scale = 1.0 { didSet { send() } }
    package var screen: ScreenTraits { didSet { send() } }
    package private(set) var time = 0.0
    package private(set) var frame = SceneFrame()

    package init(
        width: Double = 400, height: Double = 200, screen: ScreenTraits = ScreenTraits(), imageFolders: [URL] = [],
        @ViewBuilder content: @escaping () -> some View
    ) {
        size = CGSize(width: width, height: height)
        self.screen = screen
        host = ViewHost(measurer: Measurer(), imageFolders: imageFolders) { Root(content: content) }
        send()
    }

    // MARK: Acting

    package func send(_ events: InputEvent...) {
        var request = FrameRequest(time: time, size: size, scale: scale, input: events.map { TimedInput($0, at: time) })
        request.wantsAccessibility = true
        request.screen = screen
        frame = host.frame(for: request)
    }

    package func advance(to time: Double) {
        self.time = time
        send()
    }

    /// Changes some state, and draws a frame.
    package func change(with animation: Animation? = nil, _ body: () -> Void) {
        withAnimation(animation, body)
        send()
    }

    package func click(at point: CGPoint) { send(.pointerDown(point), .pointerUp(point)) }

    package func click(_ label: String) throws { click(at: try center(of: label)) }

    package func press(_ key: Keystroke.Key, isShifted: Bool = false) {
        send(.key(Keystroke(key, isShifted: isShifted)))
    }

    package func slide(_ label: String, to value: Double) throws {
        let index = try #require(
            frame.report.accessibilityElements.filter { $0.role == .slider }.firstIndex { $0.label == label })
        send(.slide(index: index, value: value))
    }

    // MARK: Reading

    /// The frame of a control, or of a view with an identifier.
    package func box(of label: String) throws -> CGRect {
        try #require(frame.report.accessibilityElements.first { $0.label == label && $0.role != .text }).frame
    }

    package func center(of label: String) throws -> CGPoint {
        let box = try box(of: label)
        return CGPoint(x: box.midX, y: box.midY)
    }

    /// Advances to each time in turn, and takes a reading there.
    package func track(at times: [Double], _ reading: (Player) -> Double) -> [Double] {
        times.map {
            advance(to: $0)
            return reading(self)
        }
    }

    package var isAtRest: Bool { frame.report.nextChange == nil }

    package var texts: [String] { frame.report.accessibilityElements.filter { $0.role == .text }.map(\.label) }

    package var lines: [DrawnItem] { DrawnItem.all(in: frame.displayList).filter { $0.text != nil } }

    /// The shapes and images, back to front. Where a view is identified as "stage", only those centred on it.
    package var marks: [DrawnItem] {
        let stage = frame.report.accessibilityElements.first { $0.label == "stage" }?.frame
        return DrawnItem.all(in: frame.displayList).filter {
            $0.text == nil && stage?.contains(CGPoint(x: $0.box.midX, y: $0.box.midY)) != false
        }
    }
}

package func expect(
    _ values: [Double], near expected: [Double], within slack: Double = 1e-3,
    at location: SourceLocation = #_sourceLocation
) {
    #expect(
        values.count == expected.count && zip(values, expected).allSatisfy { abs($0 - $1) <= slack },
        "\(values) is not \(expected)", sourceLocation: location)
}
