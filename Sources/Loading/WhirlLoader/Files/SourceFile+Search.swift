import Foundation

extension SourceFile {
    private static let fileLimit: Int = 2_000
    private static let entryLimit: Int = 20_000
    /// Folders that hold no code of the project's own.
    private static let skippedEndings: [String] = ["Tests", ".xcassets", ".xcodeproj", ".xcworkspace", ".docc"]

    /// Expands each folder among the paths to the Swift files below it. No file is listed twice.
    static func find(_ paths: [String]) throws(LoadError) -> [String] {
        var found: [String] = []
        for path in paths {
            let isProjectFile: Bool = ["xcodeproj", "xcworkspace"].contains(URL(filePath: path).pathExtension)
            found +=
                isFolder(path)
                ? try swiftFiles(
                    in: isProjectFile ? URL(filePath: path).deletingLastPathComponent().relativePath : path) : [path]
        }
        guard found.count <= fileLimit else {
            throw LoadError("there are \(found.count) Swift files, and Whirl opens \(fileLimit) at once")
        }
        var seen: Set<String> = []
        return found.filter { seen.insert(URL(fileURLWithPath: $0).resolvingSymlinksInPath().path).inserted }
    }

    static func isFolder(_ path: String) -> Bool { status(of: path).map { $0.st_mode & S_IFMT } == S_IFDIR }

    /// Leaves out what is hidden, such as an editor's lock files, and a project's manifest and tests.
    private static func swiftFiles(in root: String) throws(LoadError) -> [String] {
        var files: [String] = []
        var folders: [String] = [root]
        var visited: Set<ino_t> = []
        var entryCount = 0
        while let folder: String = folders.popLast() {
            guard let inode: ino_t = status(of: folder)?.st_ino, visited.insert(inode).inserted else { continue }
            let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
            entryCount += names.count
            guard entryCount <= entryLimit else {
                throw LoadError("\(root) holds more than \(entryLimit) files; name the scene's own folder")
            }
            for name in names where !name.hasPrefix(".") && name != "Package.swift" {
                let path: String = folder + (folder.hasSuffix("/") ? "" : "/") + name
                if isFolder(path) {
                    if !skippedEndings.contains(where: name.hasSuffix) { folders.append(path) }
                } else if name.lowercased().hasSuffix(".swift") {
                    files.append(path)
                }
            }
        }
        guard !files.isEmpty else { throw LoadError("there is no readable Swift file in \(root)") }
        return files.sorted()
    }
}
