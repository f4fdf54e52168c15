import Foundation

/// Writes the starter file, or a copy of a bundled scene, for `whirl new`. It never overwrites a file.
package enum NewScene {
    /// - Parameters:
    ///   - path: the starter's file, whose ending may be left out, or the copy's folder.
    ///   - original: a bundled scene's folder, and which of the views in it the copy is to show.
    ///   - source: what to write in place of the starter.
    /// - Returns: the path to open.
    package static func write(
        at path: String, copying original: (folder: URL, view: String)? = nil, source: String? = nil,
        among files: NewFiles
    ) throws(LoadError) -> String {
        let destination: String = original != nil || path.hasSuffix(".swift") ? path : path + ".swift"
        guard !path.isEmpty, original != nil || !path.hasSuffix("/") else {
            throw LoadError("\"\(path)\" is no name for a scene")
        }
        guard (try? FileManager.default.attributesOfItem(atPath: destination)) == nil else {
            throw LoadError("\(destination) already exists, and was left as it is")
        }
        guard let original else {
            try files.write(Data((source ?? starter).utf8), to: destination)
            return destination
        }
        for (name, contents) in try contents(of: original.folder) {
            try files.write(contents, to: destination + "/" + name)
        }
        let preview: String = "import SwiftUI\n\n#Preview {\n    \(original.view)()\n}\n"
        try files.write(Data(preview.utf8), to: destination + "/Preview.swift")
        return destination
    }

    /// By name. A copy takes these and not the permissions, as an installed original may be read-only.
    private static func contents(of folder: URL) throws(LoadError) -> [(String, Data)] {
        do {
            return try FileManager.default.contentsOfDirectory(atPath: folder.path).map {
                ($0, try Data(contentsOf: folder.appendingPathComponent($0)))
            }
        } catch {
            throw LoadError("cannot read \(folder.path): \(error.localizedDescription)")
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
