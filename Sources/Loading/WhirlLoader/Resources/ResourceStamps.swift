import Foundation
import WhirlAssets

/// The state of the files whose change reloads a scene: all of its catalogues, and the loose files that a string in its
/// source names. The others are left out, or an export beside the source would start the scene again.
struct ResourceStamps {
    private let paths: [String]
    private let stamps: [FileStamp]

    init(for files: [SourceFile]) {
        let listing: ResourceListing = files.resources.listing
        let catalogues: [String] = (listing.groups + listing.colorSets.values + listing.imageSets.values).flatMap {
            folder in
            [folder] + ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).map { folder + "/" + $0 }
        }
        func stem(_ name: Substring) -> Substring {
            name.split(separator: "/").last?.prefix { $0 != "." && $0 != "@" } ?? ""
        }
        let quoted = Set<Substring>(
            files.flatMap { $0.text.split(separator: "\"") }.filter { $0.utf8.count < 256 }.map(stem))
        paths =
            catalogues
            + listing.files.filter { quoted.contains(stem($0.key[...])) && !$0.key.hasSuffix(".swift") }.flatMap(
                \.value)
        stamps = paths.map(FileStamp.init)
    }

    var isCurrent: Bool { paths.map(FileStamp.init) == stamps }
}
