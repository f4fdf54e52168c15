import Foundation
import WhirlSourceIndex

/// Files that are compiled as one module: a target of an Xcode project or a package, or else those of a folder.
struct SourceModule {
    /// For files that are in no target.
    static let defaultName: String = "UserScene"

    var name: String = defaultName
    var settings: LanguageSettings = LanguageSettings()
    /// Where its files and assets are.
    let folder: String
    var paths: [String] = []
    /// The folders that were not searched for them.
    var skippedFolders: [String] = []
    /// The files and folders whose change may change the module.
    var inputs: [String] = []

    /// A target's name as Xcode and the package manager turn it into a module's.
    static func name(ofTarget target: String) -> String {
        let name = String(target.map { $0.isLetter || $0.isNumber ? $0 : "_" })
        return name.first?.isNumber == true ? "_" + name.dropFirst() : name
    }

    /// Adds the Swift files at or below a path, but not those of other projects.
    mutating func add(_ path: String, without excluded: [String] = []) {
        let listing: SourceListing? =
            SourceFile.isFolder(path) ? try? SourceListing(of: path, entersProjects: false) : nil
        let files: [String] = listing?.files ?? (path.hasSuffix(".swift") ? [path] : [])
        paths += files.filter { file in !excluded.contains { file == $0 || file.hasPrefix($0 + "/") } }
        skippedFolders += listing?.skippedFolders ?? []
        inputs.append(path)
    }
}
