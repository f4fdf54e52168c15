import Foundation
import WhirlAssets
import WhirlSourceIndex

/// The state of the files whose change reloads a scene: all of its catalogues, and the loose files that its code
/// may name. The others are left out, or an export beside the source would start the scene again.
struct ResourceStamps {
    private let paths: [String]
    private let stamps: [FileStamp]

    init(in folders: [String], mentions: Mentions) {
        let listing: ResourceListing = folders.resources.listing
        let catalogues: [String] = (listing.groups + listing.colorSets.values + listing.imageSets.values).flatMap {
            folder in
            [folder] + ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).map { folder + "/" + $0 }
        }
        let stems = Set(mentions.strings.filter { $0.count == 1 }.map { Self.stem(of: $0[0]) })
        let patterns: Set<String> = Set(mentions.strings.filter { $0.count > 1 }.compactMap(Self.pattern))
        let named: [String: [String]] = listing.files.filter { name, _ in
            let ending: String = (name as NSString).pathExtension.lowercased()
            let stem: Substring = Self.stem(of: name)
            guard ending != "swift", !MetalLibrary.isSource(name) else { return false }
            return stems.contains(stem) || mentions.computesImageName && ImageSet.endings.contains(ending)
                || patterns.contains { pattern in
                    [name, String(stem), "\(stem).\(ending)"].contains { (text: String) in
                        fnmatch(pattern, text, 0) == 0
                    }
                }
        }
        paths = catalogues + listing.stringCatalogs + named.values.joined()
        stamps = paths.map(FileStamp.init)
    }

    var isCurrent: Bool { paths.map(FileStamp.init) == stamps }

    /// Of "Art/logo@2x.png", "logo".
    private static func stem(of path: String) -> Substring {
        path.split(separator: "/").last?.prefix { $0 != "." && $0 != "@" } ?? ""
    }

    /// The wildcard pattern for the file's name in an interpolated path, or nil if nothing in it says which files.
    private static func pattern(for parts: [String]) -> String? {
        let path: String = parts.map { $0.map { "*?[\\".contains($0) ? "\\\($0)" : "\($0)" }.joined() }.joined(
            separator: "*")
        let name: Substring? = path.split(separator: "/").last
        return name?.contains { $0.isLetter || $0.isNumber } == true ? name.map(String.init) : nil
    }
}
