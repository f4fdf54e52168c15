import Foundation
import WhirlGraphics

/// The metadata that ties instructions to the source. A node is parsed only when it is asked for.
struct DebugInfo {
    /// Each node's line, by a name such as `!12`.
    var nodes: [String: ArraySlice<UInt8>] = [:]

    func field(_ name: String, of node: String?) -> String? {
        node.flatMap { nodes[$0] }.flatMap { Tokens($0).value(after: name, distance: 2) }
    }

    /// The place of a node and then of each call that it was inlined through, from the innermost out.
    func callStack(of node: String?) -> [MetalLocation] {
        sequence(first: node, next: { field("inlinedAt", of: $0) }).compactMap { frame in
            let file: String? = field("file", of: frame) ?? field("file", of: field("scope", of: frame))
            guard let path = field("filename", of: file), let line = field("line", of: frame).flatMap({ Int($0) }),
                line > 0
            else { return nil }
            let column: Int = field("column", of: frame).flatMap { Int($0) } ?? 1
            return MetalLocation(path: URL(fileURLWithPath: path).standardized.path, line: line, column: column)
        }
    }
}
