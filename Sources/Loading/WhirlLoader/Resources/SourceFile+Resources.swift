import Foundation
import WhirlAssets

extension [SourceFile] {
    /// The folders in and below which a scene's assets and loose files are: from each file's own up to its project's.
    var resourceFolders: [String] {
        func withParents(_ folder: String) -> [String] {
            guard let project = Project(containing: folder + "/.") else { return [folder] }
            let chain = sequence(first: URL(filePath: folder).resolvingSymlinksInPath()) {
                $0.deletingLastPathComponent()
            }
            return [folder] + chain.prefix { $0.path.hasPrefix(project.folder) }.map(\.path)
        }
        return flatMap(\.folders).withoutRepeats.flatMap(withParents).withoutRepeats
    }

    var resources: ResourceIndex { ResourceIndex(folders: resourceFolders.map { URL(fileURLWithPath: $0) }) }
}

extension SourceFile {
    fileprivate var asksForItsPath: Bool { text.contains("#filePath") }
    var absolutePath: String { URL(fileURLWithPath: path).standardized.path }

    /// Makes `#filePath` in the file's copy give the original's path, beside which a scene may look for other files.
    func locating(_ copy: String, named name: String) -> String {
        guard asksForItsPath else { return copy }
        let directive: String = "#sourceLocation(file: "
        let original: String = absolutePath.debugDescription
        return directive + original + ", line: 1)\n"
            + copy.replacing(directive + "\"\(name)\"", with: directive + original)
    }
}

extension [String] {
    fileprivate var withoutRepeats: [String] {
        var seen: Set<String> = []
        return filter { seen.insert($0).inserted }
    }
}
