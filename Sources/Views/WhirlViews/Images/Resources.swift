import WhirlAssets

/// The name of an image in an asset catalogue. Whirl declares one for each, as Xcode does, so `Image(.heart)` works.
public struct ImageResource: Hashable, Sendable {
    package let name: String

    public init(name: String, bundle: Bundle) {
        ignored("ImageResource(bundle:)", .harmless)
        self.name = name
    }
}

/// The name of a colour in an asset catalogue. Whirl declares one for each, as Xcode does, so `Color(.sky)` works.
public struct ColorResource: Hashable, Sendable {
    package let name: String

    public init(name: String, bundle: Bundle) {
        ignored("ColorResource(bundle:)", .harmless)
        self.name = name
    }
}

extension Image {
    /// Shows an image from an asset catalogue.
    public init(_ resource: ImageResource) {
        self.init(resource.name)
    }
}

extension ResourceIndex {
    /// That of the scene whose code is running.
    package static var current: ResourceIndex {
        let folders: [URL]? = MainQueue.isCurrent ? MainActor.assumeIsolated { ViewGraph.current?.imageFolders } : nil
        return folders.map(shared) ?? latest ?? shared(for: [])
    }
}

@_spi(Loader)
extension LoadedFile {
    /// What `Bundle.main` means in a user's files, and `Bundle.module` in the scene's own module.
    nonisolated public static let bundle: Bundle =
        ResourceIndex.current.folders.first.flatMap(Bundle.init(url:)) ?? .main

    /// What `Bundle.module` means in a package that the scene imports.
    nonisolated public static func bundle(inFolder path: String) -> Bundle { Bundle(path: path) ?? bundle }

    /// A file in a bundle, which for the scene's own is any of its loose files.
    nonisolated public static func url(in bundle: Bundle, name: String?, ending: String?, subdirectory: String?) -> URL?
    {
        resources(of: bundle).url(forResource: name, withExtension: ending, subdirectory: subdirectory)
    }

    /// The files in a bundle that have an ending.
    nonisolated public static func urls(in bundle: Bundle, ending: String?, subdirectory: String?) -> [URL] {
        resources(of: bundle).urls(withExtension: ending, subdirectory: subdirectory)
    }

    /// `Bundle(for:)` gives Foundation's main bundle.
    nonisolated private static func resources(of other: Bundle) -> ResourceIndex {
        let own: [URL] = ResourceIndex.current.folders + [bundle.bundleURL, Bundle.main.bundleURL]
        return own.contains { $0.path == other.bundlePath } ? .current : ResourceIndex(folders: [other.bundleURL])
    }
}
