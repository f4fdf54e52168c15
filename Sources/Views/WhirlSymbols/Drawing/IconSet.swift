import Foundation
import WhirlGeometry

/// Reads Bootstrap Icons, each of which is a few `path` elements in a square of 16 units, with lines one unit wide.
struct IconSet {
    let folder: String

    func has(_ name: String) -> Bool { FileManager.default.fileExists(atPath: file(of: name)) }

    /// The icon's paths, with the origin at its centre.
    func paths(of name: String) throws(SymbolError) -> [(path: Path, isEvenOdd: Bool)] {
        let text = String(decoding: FileManager.default.contents(atPath: file(of: name)) ?? Data(), as: UTF8.self)
        let paths: [(path: Path, isEvenOdd: Bool)] = text.components(separatedBy: "<path").dropFirst().compactMap {
            guard let data: String = $0.components(separatedBy: " d=\"").dropFirst().first,
                let path = Path(svgData: data.prefix { $0 != "\"" })
            else { return nil }
            return (path.offsetBy(dx: -8, dy: -8), $0.contains("evenodd"))
        }
        guard !paths.isEmpty else { throw .unreadableIcon(path: file(of: name)) }
        return paths
    }

    private func file(of name: String) -> String { "\(folder)/\(name).svg" }
}
