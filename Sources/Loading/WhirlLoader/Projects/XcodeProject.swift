import Foundation
import WhirlSourceIndex

/// What an `.xcodeproj` says of its targets and packages. One that cannot be read has none.
struct XcodeProject {
    private typealias Object = [String: Any]

    /// What `SWIFT_APPROACHABLE_CONCURRENCY` turns on.
    private static let approachableFeatures: [String] = [
        "DisableOutwardActorInference", "GlobalActorIsolatedTypesUsability", "InferIsolatedConformances",
        "InferSendableFromCaptures", "NonisolatedNonsendingByDefault",
    ]

    /// An app for iOS comes first.
    private(set) var modules: [SourceModule] = []
    /// For a file that is in no target.
    private(set) var settings: LanguageSettings = LanguageSettings()
    /// The folders that the project lists, any of which may be a package.
    private(set) var linkedFolders: [String] = []
    /// The address of each package to download, by the name of a product that it has.
    private(set) var repositories: [String: String] = [:]

    private let file: String
    private let folder: String
    private let objects: [String: Object]
    /// Of the files and the groups, by their identifiers.
    private var paths: [String: String] = [:]

    init(at path: String) {
        file = path + "/project.pbxproj"
        folder = path.parentFolder
        let contents: Data = FileManager.default.contents(atPath: file) ?? Data()
        let list: Any? = try? PropertyListSerialization.propertyList(from: contents, format: nil)
        objects = (list as? Object)?["objects"] as? [String: Object] ?? [:]
        let project: Object = all("PBXProject").first ?? [:]
        if let group = project["mainGroup"] as? String { addPaths(of: group, in: folder) }
        let common: Object = buildSettings(of: project)
        modules = all("PBXNativeTarget").sorted { rank(of: $0) < rank(of: $1) }.map {
            module(of: $0, inheriting: common)
        }
        settings = modules.first?.settings ?? Self.settings(from: debugSettings(among: all("XCBuildConfiguration")))
        linkedFolders =
            all("XCLocalSwiftPackageReference").compactMap { $0["relativePath"] as? String }.map(folder.appendingPath)
            + paths.filter { objects[$0.key]?["lastKnownFileType"] as? String == "wrapper" }.values.sorted()
        for product in all("XCSwiftPackageProductDependency") {
            guard let name = product["productName"] as? String else { continue }
            repositories[name] = object(product["package"])["repositoryURL"] as? String
        }
    }

    private func all(_ kind: String) -> [Object] {
        objects.filter { $0.value["isa"] as? String == kind }.sorted { $0.key < $1.key }.map(\.value)
    }

    private func object(_ identifier: Any?) -> Object { (identifier as? String).flatMap { objects[$0] } ?? [:] }

    private func objects(_ identifiers: Any?) -> [Object] { (identifiers as? [String] ?? []).map(object) }

    private mutating func addPaths(of identifier: String, in parent: String) {
        guard let item: Object = objects[identifier], paths[identifier] == nil else { return }
        let base: String = item["sourceTree"] as? String == "<group>" ? parent : folder
        let path: String = Self.onDisk(base.appendingPath(item["path"] as? String ?? "."))
        paths[identifier] = path
        for child in item["children"] as? [String] ?? [] { addPaths(of: child, in: path) }
    }

    /// A Mac's disk ignores the case of a name.
    private static func onDisk(_ path: String) -> String {
        guard SourceFile.status(of: path) == nil, path != "/" else { return path }
        let parent: String = onDisk(path.parentFolder)
        return Project.entries(in: parent).first { $0.lowercased() == path.lowercased() } ?? path
    }

    private func rank(of target: Object) -> Int {
        let isApp: Bool = target["productType"] as? String == "com.apple.product-type.application"
        let platform: String = buildSettings(of: target)["SDKROOT"] as? String ?? "auto"
        return (isApp ? 0 : 2) + (["iphoneos", "auto"].contains(platform) ? 0 : 1)
    }

    private func module(of target: Object, inheriting common: Object) -> SourceModule {
        let values: Object = common.merging(buildSettings(of: target)) { inherited, own in
            Self.words(own).flatMap { $0 == "$(inherited)" ? Self.words(inherited) : [$0] }
        }
        var module = SourceModule(
            name: SourceModule.name(ofTarget: target["name"] as? String ?? SourceModule.defaultName),
            settings: Self.settings(from: values), folder: folder, inputs: [file])
        for phase in objects(target["buildPhases"]) where phase["isa"] as? String == "PBXSourcesBuildPhase" {
            for entry in objects(phase["files"]) {
                if let reference = entry["fileRef"] as? String, let path: String = paths[reference] { module.add(path) }
            }
        }
        // Since Xcode 16 a whole folder may belong to a target. Its exceptions take files from that target, or give them
        // to another.
        let own: [String] = target["fileSystemSynchronizedGroups"] as? [String] ?? []
        for (identifier, path) in paths.sorted(by: { $0.value < $1.value }) {
            let exceptions: [String] = objects(objects[identifier]?["exceptions"])
                .filter { object($0["target"])["name"] as? String == target["name"] as? String }
                .flatMap { $0["membershipExceptions"] as? [String] ?? [] }.map { path.appendingPath("./" + $0) }
            if own.contains(identifier) {
                module.add(path, without: exceptions)
            } else {
                for exception in exceptions { module.add(exception) }
            }
        }
        return module
    }

    private func buildSettings(of owner: Object) -> Object {
        debugSettings(among: objects(object(owner["buildConfigurationList"])["buildConfigurations"]))
    }

    private func debugSettings(among configurations: [Object]) -> Object {
        let debug: Object? = configurations.first { $0["name"] as? String == "Debug" } ?? configurations.first
        return debug?["buildSettings"] as? Object ?? [:]
    }

    private static func settings(from values: Object) -> LanguageSettings {
        var settings = LanguageSettings()
        let flags: [String] = words(values["OTHER_SWIFT_FLAGS"])
        let defined: [String] = zip([""] + flags, flags).compactMap { before, flag in
            before == "-D" ? flag : flag.hasPrefix("-D") ? String(flag.dropFirst(2)) : nil
        }
        let names = Set(words(values["SWIFT_ACTIVE_COMPILATION_CONDITIONS"]) + defined + settings.conditions.names)
        settings.conditions.names = names.sorted()
        settings.conditions.isForDevice = true
        settings.conditions.languageMode = words(values["SWIFT_VERSION"]).first?.hasPrefix("6") == true ? 6 : 5
        settings.isMainActorByDefault = words(values["SWIFT_DEFAULT_ACTOR_ISOLATION"]) == ["MainActor"]
        if words(values["SWIFT_APPROACHABLE_CONCURRENCY"]) == ["YES"] {
            settings.upcomingFeatures = approachableFeatures
        }
        return settings
    }

    /// A setting is a list, or a string with spaces.
    private static func words(_ value: Any?) -> [String] {
        (value as? [String] ?? [value as? String ?? ""]).flatMap { $0.split(separator: " ").map(String.init) }
    }
}
