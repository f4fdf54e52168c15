import Foundation
import WhirlAssets

/// The Xcode project, playground or package target that a file belongs to: where its siblings are looked for.
struct Project: Hashable {
    enum Kind {
        /// A folder with an `.xcodeproj`, an app's folder that has lost its own, or an app playground.
        case xcode
        case playground
        /// One target of a package.
        case package
    }

    private static let depthLimit: Int = 12

    /// An absolute path, with no links.
    let folder: String
    let kind: Kind

    /// Nil for a file in no project.
    init?(containing path: String) {
        var app: String?
        var below: [String] = []
        for folder in Self.folders(above: path) {
            let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
            if folder.hasSuffix(".playground") || folder.hasSuffix(".playgroundbook") {
                self.folder = folder
                kind = .playground
            } else if folder.hasSuffix(".swiftpm") || names.contains(where: { $0.hasSuffix(".xcodeproj") }) {
                self.folder = folder
                kind = .xcode
            } else if names.contains("Package.swift") {
                let isInSources: Bool = ["/Sources", "/Tests"].contains { below.last?.hasSuffix($0) == true }
                guard
                    let target: String = app.flatMap({ isInSources ? nil : $0 })
                        ?? below.suffix(isInSources ? 2 : 1).first
                else { break }
                self.folder = target
                kind = target == app && !isInSources ? .xcode : .package
            } else {
                if app == nil, names.contains(where: { $0.hasSuffix(".xcassets") || $0 == "Info.plist" }) {
                    app = folder
                }
                below.append(folder)
                if names.contains(".git") { break }
                continue
            }
            return
        }
        guard let app else { return nil }
        folder = app
        kind = .xcode
    }

    /// Each once, in a fixed order.
    static func all(containing paths: [String]) -> [Project] {
        Set(paths.compactMap(Project.init)).sorted { $0.folder < $1.folder }
    }

    /// None if there are more than the limits allow.
    var swiftFiles: [String] { (try? SourceFile.find([folder])) ?? [] }

    /// The sources of the package that the project lies in, if any.
    var packageFiles: [String] {
        let package: String? = Self.folders(above: folder + "/.").first(where: Self.isPackage)
        return package.flatMap { try? SourceFile.find([$0 + "/Sources"]) } ?? []
    }

    /// The sources of a module that a package beside or above the project declares, such as the library that an example
    /// app shows off.
    func folder(ofModule name: String) -> String? {
        let packages: [String] = Self.folders(above: folder + "/.").flatMap {
            [$0, "\($0)/\(name)", "\($0)/Packages/\(name)"]
        }
        return packages.filter(Self.isPackage).map { "\($0)/Sources/\(name)" }.first(where: SourceFile.isFolder)
    }

    private static func isPackage(_ folder: String) -> Bool { SourceFile.status(of: folder + "/Package.swift") != nil }

    /// Nearest first. Folders that hold all sorts, such as the home folder, are no project whatever lies in them.
    private static func folders(above path: String) -> [String] {
        let start: URL = URL(filePath: path).deletingLastPathComponent().resolvingSymlinksInPath()
        return Array(
            sequence(first: start) { $0.deletingLastPathComponent() }.prefix(depthLimit).map(\.path).prefix {
                !ResourceListing.mixedFolders.contains($0)
            })
    }
}
