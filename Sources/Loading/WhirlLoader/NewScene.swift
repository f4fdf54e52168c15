import Foundation

/// Writes the starter file, or a copy of a bundled scene, for `whirl new`. It never overwrites a file.
package enum NewScene {
    /// - Parameters:
    ///   - path: the starter's file, whose ending may be left out, or the copy's folder.
    ///   - original: a bundled scene's folder, and which of the views in it the copy is to show.
    ///   - source: what to write in place of the starter.
    /// - Returns: the path to open.
    package static func write(
        at path: String, copying original: (folder: URL, view: String)? = nil, source: String? = nil
    ) throws(LoadError)
        -> String
    {
        let destination: String = original != nil || path.hasSuffix(".swift") ? path : path + ".swift"
        guard !path.isEmpty, original != nil || !path.hasSuffix("/") else {
            throw LoadError("\"\(path)\" is no name for a scene")
        }
        guard (try? FileManager.default.attributesOfItem(atPath: destination)) == nil else {
            throw LoadError("\(destination) already exists, and was left as it is")
        }
        let url = URL(fileURLWithPath: destination)
        do {
            try FileManager.default.createDirectory(
                at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
            if let original {
                try copy(original.folder, to: url)
                try Data("import SwiftUI\n\n#Preview {\n    \(original.view)()\n}\n".utf8)
                    .write(to: url.appendingPathComponent("Preview.swift"), options: .withoutOverwriting)
            } else {
                try Data((source ?? starter).utf8).write(to: url, options: .withoutOverwriting)
            }
        } catch {
            throw LoadError("cannot write \(destination): \(error.localizedDescription)")
        }
        return destination
    }

    /// Copies contents and not permissions, as an installed original may be read-only.
    private static func copy(_ original: URL, to folder: URL) throws {
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: false)
        for name in try FileManager.default.contentsOfDirectory(atPath: original.path) {
            try Data(contentsOf: original.appendingPathComponent(name)).write(to: folder.appendingPathComponent(name))
        }
    }

    private static let starter: String = """
        import SwiftUI

        /// A circle whose edge rises and falls.
        struct Blossom: Shape {
            var petals: Double
            /// From 0, a circle, to 1, petals that meet in the middle.
            var depth: Double

            /// What an animation may change, a little in each frame.
            var animatableData: Double {
                get { depth }
                set { depth = newValue }
            }

            func path(in rect: CGRect) -> Path {
                let radius: Double = min(rect.width, rect.height) / 2
                let points: [CGPoint] = (0..<720).map { step in
                    let angle = Double(step) / 720 * 2 * .pi
                    let reach: Double = radius * (1 - depth * (1 - cos(petals * angle)) / 2)
                    return CGPoint(x: rect.midX + reach * cos(angle), y: rect.midY + reach * sin(angle))
                }
                return Path { path in
                    path.addLines(points)
                    path.closeSubpath()
                }
            }
        }

        struct ContentView: View {
            @State private var petals: Double = 6
            @State private var isOpen: Bool = false

            var body: some View {
                VStack(spacing: 24) {
                    Blossom(petals: petals, depth: isOpen ? 0.8 : 0.2)
                        .fill(isOpen ? Color.pink : Color.orange)
                        .frame(width: 300, height: 300)
                    Slider(value: $petals, in: 3...12, step: 1) { Text("Petals") }
                        .frame(width: 300)
                    Button("Bloom") {
                        withAnimation(.bouncy) { isOpen.toggle() }
                    }
                }
            }
        }

        #Preview {
            ContentView()
        }

        """
}
