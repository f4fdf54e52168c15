import Foundation

/// Where the assets and loose files below some folders are. It leaves out what is hidden, and other projects.
package struct ResourceListing: Sendable {
    /// Folders that hold all sorts, so that what lies below them has nothing to do with a scene in them.
    package static let mixedFolders: Set<String> = ["/", "/tmp", NSHomeDirectory(), NSHomeDirectory() + "/Downloads"]
    /// The search ends after this many entries outside catalogues.
    private static let entryLimit: Int = 20_000
    private static let projectMarkers: [String] = [".git", ".xcodeproj", "Package.swift"]

    /// Each set's folder, by a name that starts with its namespaces, as in "Icons/heart".
    package private(set) var colorSets: [String: String] = [:]
    package private(set) var imageSets: [String: String] = [:]
    /// The paths of loose files, by their last component.
    package private(set) var files: [String: [String]] = [:]
    /// The ways in which the loose files spell each ending, by its lowercase form.
    private(set) var endings: [String: Set<String>] = [:]
    /// Each catalogue, and the folders that group its sets.
    package private(set) var groups: [String] = []
    /// The paths of the `.xcstrings` files, nearest first.
    package private(set) var stringCatalogs: [String] = []

    init(folders: [URL]) {
        var visited: Set<String> = []
        var entryCount = 0
        for root in folders {
            var queue: ArraySlice<String> = [root.path]
            while let folder: String = queue.popFirst(), entryCount < Self.entryLimit {
                let entries: [Entry] = Self.entries(of: folder)
                let isProject: Bool = entries.contains { Self.projectMarkers.contains(where: $0.name.hasSuffix) }
                guard folder == root.path || !isProject, visited.insert(folder).inserted else { continue }
                entryCount += entries.count
                for (name, isFolder) in entries where !name.hasPrefix(".") {
                    let path: String = folder + "/" + name
                    if name.hasSuffix(".xcassets") {
                        addGroup(path, namespace: "")
                    } else if isFolder {
                        if !Self.mixedFolders.contains(folder) { queue.append(path) }
                    } else {
                        files[name, default: []].append(path)
                        if name.hasSuffix(".xcstrings") { stringCatalogs.append(path) }
                        let ending = String(name.split(separator: ".").last ?? "")
                        endings[ending.lowercased(), default: []].insert(ending)
                    }
                }
            }
        }
    }

    private mutating func addGroup(_ folder: String, namespace: String) {
        groups.append(folder)
        for (entry, isFolder) in Self.entries(of: folder) where isFolder {
            let path: String = folder + "/" + entry
            let name: String = namespace + NSString(string: entry).deletingPathExtension
            switch NSString(string: entry).pathExtension {
            case "colorset": colorSets[name] = colorSets[name] ?? path
            case "imageset": imageSets[name] = imageSets[name] ?? path
            default:
                let isNamespace: Bool = (try? AssetContents(folder: path))?.properties?.providesNamespace == true
                addGroup(path, namespace: isNamespace ? namespace + entry + "/" : namespace)
            }
        }
    }

    private typealias Entry = (name: String, isFolder: Bool)

    /// A link does not count as a folder, so the search cannot go round in circles.
    private static func entries(of folder: String) -> [Entry] {
        let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
        var status = stat()
        return names.sorted().map { ($0, lstat(folder + "/" + $0, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR) }
    }
}
