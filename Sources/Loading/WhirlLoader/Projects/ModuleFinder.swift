import Foundation
import WhirlAssets
import WhirlSourceIndex

/// Finds the module that a file belongs to, and the modules that it imports. It reads each project and manifest once.
final class ModuleFinder {
    /// The modules of one project.
    private struct Surroundings {
        let xcodeProjects: [XcodeProject]
        var owners: [FileID: SourceModule] = [:]
        /// For a file that is in none of them.
        var fallback: SourceModule?
    }

    private let installation: Installation
    private let indexer: Indexer
    private var projects: [String: Project?] = [:]
    private var surroundings: [Project?: Surroundings] = [:]
    private var packages: [String: LocalPackage?] = [:]

    init(installation: Installation, indexer: Indexer) {
        self.installation = installation
        self.indexer = indexer
    }

    func project(of path: String) -> Project? {
        let folder: String = path.parentFolder
        let project: Project? = projects[folder] ?? Project(containing: path)
        projects[folder] = project
        return project
    }

    /// The target that has a file. Failing that it is all of the file's project, or no more than the file's folder.
    func module(containing path: String) -> SourceModule {
        let around: Surroundings = surroundings(of: path)
        if let owner: SourceModule = FileID(path).flatMap({ around.owners[$0] }) { return owner }
        return around.fallback
            ?? SourceModule(folder: URL(filePath: path).deletingLastPathComponent().resolvingSymlinksInPath().path)
    }

    /// The other files in a module's folder, in which to look for what it turns out to lack.
    func neighbours(in folder: String, of members: [String]) -> SourceModule {
        var neighbours = SourceModule(folder: folder)
        if ResourceListing.mixedFolders.contains(folder) {
            // Anyone may write to /tmp.
            neighbours.paths = Project.entries(in: folder).filter {
                $0.hasSuffix(".swift") && !$0.hasPrefix(folder + "/.") && SourceFile.status(of: $0)?.st_uid == getuid()
            }
            neighbours.inputs = neighbours.paths
        } else {
            neighbours.add(folder)
        }
        let known = Set(members.map(FileID.init))
        neighbours.paths.removeAll { known.contains(FileID($0)) }
        return neighbours
    }

    /// Whether Whirl or the toolchain has a module.
    func isProvided(_ name: String) -> Bool {
        Conditions.appleModules.contains(name) || Conditions.toolchainModules.contains(name)
            || SourceFile.status(of: "\(installation.modules.path)/\(name).swiftmodule") != nil
    }

    /// Another target of a file's project, or one of a package in, beside or above it.
    func module(named name: String, importedBy path: String) -> SourceModule? {
        guard !isProvided(name), !AppleAPI.needlessModules.contains(name), !AppleAPI.missingFrameworks.contains(name)
        else { return nil }
        func find(among modules: [SourceModule]) -> SourceModule? {
            modules.first { $0.name == name && !$0.paths.isEmpty }
        }
        let xcodeProjects: [XcodeProject] = surroundings(of: path).xcodeProjects
        let above: [String] = Project.folders(above: path)
        let linked: [String] =
            xcodeProjects.flatMap(\.linkedFolders)
            + above.flatMap { folder in package(in: folder)?.manifest.localPackages.map(folder.appendingPath) ?? [] }
        let folders: [String] = above.flatMap {
            [$0, "\($0)/\(name)"] + Project.entries(in: $0 + "/Packages")
                + Project.entries(in: $0 + "/.build/checkouts")
        }
        return (linked + folders).lazy.compactMap { find(among: self.package(in: $0)?.modules ?? []) }.first
            ?? find(among: xcodeProjects.flatMap(\.modules))
    }

    /// What decides the `#if`s of a file, which may ask whether it can import a local module.
    func conditions(of file: SourceFile, in settings: LanguageSettings, summary: FileSummary) -> Conditions {
        var conditions: Conditions = settings.conditions
        conditions.localModules = summary.imports.filter { module(named: $0, importedBy: file.path) != nil }.sorted()
        return conditions
    }

    /// Where to clone the package of a module from, if the project says, and where to.
    func advice(onAbsent name: String, importedBy path: String) -> String {
        let listed: [String] = Project.folders(above: path).flatMap { package(in: $0)?.manifest.repositories ?? [] }
        let address: String? =
            surroundings(of: path).xcodeProjects.compactMap { $0.repositories[name] }.first
            ?? listed.first { $0.lowercased().replacing("-", with: "").contains(name.lowercased()) }
        let folder: String = project(of: path)?.folder ?? module(containing: path).folder
        return "clone \(address ?? "its package") into \(folder)/Packages/\(name)"
    }

    private func package(in folder: String) -> LocalPackage? {
        let package: LocalPackage? = packages[folder] ?? LocalPackage(in: folder, indexer: indexer)
        packages[folder] = package
        return package
    }

    private func surroundings(of path: String) -> Surroundings {
        let project: Project? = project(of: path)
        if let known: Surroundings = surroundings[project] { return known }
        let entries: [String] = project.map { Project.entries(in: $0.folder) } ?? []
        var around = Surroundings(xcodeProjects: entries.filter { $0.hasSuffix(".xcodeproj") }.map(XcodeProject.init))
        // An app's folder may be a target of the package above it.
        let package: LocalPackage? = project.flatMap {
            Project.folders(above: $0.folder + "/.").lazy.compactMap(self.package).first
        }
        for module in (package?.modules ?? []) + around.xcodeProjects.flatMap(\.modules) {
            for file in module.paths.compactMap(FileID.init) where around.owners[file] == nil {
                around.owners[file] = module
            }
        }
        if let project, project.kind != .package {
            around.fallback = Self.module(forRestOf: project, around.xcodeProjects)
        }
        surroundings[project] = around
        return around
    }

    private static func module(forRestOf project: Project, _ xcodeProjects: [XcodeProject]) -> SourceModule {
        // A file that was added without Xcode is meant for the app.
        if let app: SourceModule = xcodeProjects.flatMap(\.modules).first(where: { !$0.paths.isEmpty }) { return app }
        var module = SourceModule(folder: project.folder)
        module.settings = xcodeProjects.first?.settings ?? module.settings
        module.settings.conditions.isForDevice = project.kind == .xcode
        module.add(project.folder)
        return module
    }
}
