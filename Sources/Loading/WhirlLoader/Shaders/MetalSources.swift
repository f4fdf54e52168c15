import Foundation
import WhirlAssets

/// Where the Metal files and headers in and below some folders are.
struct MetalSources {
    /// Absolute paths. Those in or below the first folder come first, and so on, the shallower before the deeper.
    let all: [String]

    init(in folders: [String]) {
        let roots: [String] = folders.map { URL(filePath: $0).absoluteURL.standardized.path }
        func rank(_ path: String) -> (Int, Int, String) {
            (roots.firstIndex { path.hasPrefix($0 + "/") } ?? roots.count, path.count { $0 == "/" }, path)
        }
        // Anyone may write to /tmp.
        func isTrusted(_ path: String) -> Bool {
            !ResourceListing.mixedFolders.contains(path.parentFolder) || SourceFile.status(of: path)?.st_uid == getuid()
        }
        let found: [String] = roots.resources.listing.files.filter { MetalLibrary.isSource($0.key) }.flatMap(\.value)
        all = found.filter(isTrusted).sorted { rank($0) < rank($1) }.withoutRepeats(by: FileID.init)
    }

    /// Without the headers.
    var files: [String] { all.filter(Self.isMetal) }

    /// The folders that have headers. Xcode finds a project's header by its name, wherever it is.
    var includeFolders: [String] { all.filter { !Self.isMetal($0) }.map(\.parentFolder).withoutRepeats }

    private static func isMetal(_ path: String) -> Bool { path.lowercased().hasSuffix(".metal") }
}
