import Foundation

/// Gathers the files in which to look for what some root files need: the rest of their projects, the other files that
/// the user named, and the packages that are imported. A file that cannot be read or parsed is passed over.
struct SiblingSearch {
    private let roots: [IndexedFile]
    private let projects: [Project]
    private let indexer: Indexer
    private let isForDevice: Bool
    /// With the folders of each path, after following links.
    private var found: [(file: IndexedFile, path: [String])] = []
    private var seen: Set<[String]>
    private var unparsed: [(file: SourceFile, path: [String], filter: DeclarationFilter)] = []
    private var modules: Set<String> = AppleAPI.providedModules

    init(roots: [IndexedFile], indexer: Indexer, isForDevice: Bool) {
        self.roots = roots
        self.indexer = indexer
        self.isForDevice = isForDevice
        projects = Project.all(containing: roots.map(\.source.path))
        seen = Set(roots.map { Self.components(of: $0.source.path) })
    }

    /// The roots, and then the others, nearest to the first root first.
    var files: [IndexedFile] {
        let origin: [String] = Self.components(of: roots[0].source.path)
        let distances: [(Int, Int)] = found.map { (-zip($0.path, origin).prefix(while: ==).count, $0.path.count) }
        return roots + zip(found, distances).sorted { $0.1 < $1.1 }.map(\.0.file)
    }

    /// Those of every file, parsed or not.
    var paths: [String] { (roots + found.map(\.file)).map(\.source.path) + unparsed.map(\.file.path) }

    /// Adds the named files, and then the projects' own.
    mutating func add(named: [IndexedFile]) {
        let byFolder: [String: [IndexedFile]] = Dictionary(grouping: named) {
            ($0.source.path as NSString).deletingLastPathComponent
        }
        for (_, files) in byFolder.sorted(by: { $0.key < $1.key }) {
            // A folder may hold many apps, which have nothing to do with one another.
            let project: Project? = Project(containing: files[0].source.path)
            if let project, project.kind != .package, !projects.isEmpty, !projects.contains(project) { continue }
            for file in files {
                let path: [String] = Self.components(of: file.source.path)
                if seen.insert(path).inserted { found.append((file, path)) }
            }
        }
        add(paths: projects.flatMap(\.swiftFiles))
    }

    /// Adds the sources of those modules that are local packages.
    mutating func add(modules names: [String]) {
        for name in names where modules.insert(name).inserted {
            add(paths: (try? SourceFile.find(projects.compactMap { $0.folder(ofModule: name) })) ?? [])
        }
    }

    /// Parses the added files that pass a test, which puts them among `files`.
    /// - Returns: whether there were any.
    mutating func parse(where isWanted: (DeclarationFilter) -> Bool) -> Bool {
        let wanted = unparsed.filter { isWanted($0.filter) }
        unparsed.removeAll { isWanted($0.filter) }
        for (file, path, _) in wanted {
            if let indexed: IndexedFile = try? indexer.index(file, isForDevice: isForDevice) {
                found.append((indexed, path))
            }
        }
        return !wanted.isEmpty
    }

    private mutating func add(paths: [String]) {
        for name in paths {
            let path: [String] = Self.components(of: name)
            guard seen.insert(path).inserted, let file: SourceFile = try? SourceFile.read(file: name) else { continue }
            unparsed.append((file, path, DeclarationFilter(file.text)))
        }
    }

    private static func components(of path: String) -> [String] {
        URL(filePath: path).resolvingSymlinksInPath().pathComponents
    }
}
