// swift-tools-version: 6.3
import CompilerPluginSupport
import Foundation
import PackageDescription

// Each target lists every module that it imports. `make lint` checks that.

/// Places targets in one folder under Sources.
func group(_ folder: String, _ targets: [Target]) -> [Target] {
    for target in targets { target.path = "Sources/\(folder)/\(target.name)" }
    return targets
}

/// The folder in which the toolchain that is building keeps SwiftParser and its companions.
func findParser() -> String? {
    // A manifest is not told where its toolchain is. But it has loaded the toolchain's PackageDescription, whose real
    // path the kernel lists. `String(contentsOfFile:)` would stop after the list's first page.
    let memoryMap: Data = (try? FileHandle(forReadingAtPath: "/proc/self/maps")?.readToEnd()) ?? Data()
    let libraries: Substring? = String(decoding: memoryMap, as: UTF8.self)
        .firstMatch(of: #/(/.*)/pm/ManifestAPI/libPackageDescription/#)?.1
    let folder: String? = Context.environment["WHIRL_PARSER_FOLDER"] ?? libraries.map { $0 + "/host" }
    if let folder, FileManager.default.fileExists(atPath: folder + "/libSwiftParser.so") { return folder }
    // The package manager shows this as a warning. Stopping here would stop those who need no parser, too.
    print(
        """
        Whirl cannot find libSwiftParser.so in \(folder ?? "this Swift toolchain"). Only EarClip and WhirlTessellation \
        build without it. Use a toolchain from swift.org, or set WHIRL_PARSER_FOLDER to the folder that has it, which \
        is usually usr/lib/swift/host in the toolchain.
        """)
    return nil
}

// Since tools version 6.2, these flags do not keep other packages from depending on this one by version.
let parserFolder: String? = findParser()
let importsParser: [SwiftSetting]? = parserFolder.map { [.unsafeFlags(["-I", $0])] }
let linksParser: [LinkerSetting]? = parserFolder.map {
    [.unsafeFlags(["-L", $0, "-Xlinker", "-rpath", "-Xlinker", $0])]
}

let system: [Target] = [
    .target(name: "WhirlSystem", dependencies: ["CSpawn"]),
    .systemLibrary(name: "CExpat", providers: [.apt(["libexpat1-dev"])]),
    .systemLibrary(
        name: "CFonts", pkgConfig: "freetype2",
        providers: [.apt(["libfreetype-dev", "libharfbuzz-dev", "libfribidi-dev", "libfontconfig-dev"])]),
    .systemLibrary(name: "CICU"),
    .systemLibrary(
        name: "CImages",
        providers: [.apt(["libexif-dev", "libheif-dev", "libjpeg-dev", "liblcms2-dev", "libpng-dev", "libwebp-dev"])]),
    .systemLibrary(name: "CMarkdown", providers: [.apt(["libcmark-gfm-dev", "libcmark-gfm-extensions-dev"])]),
    .target(name: "CInterposing"),
    .systemLibrary(name: "CPNG", providers: [.apt(["libdeflate-dev"])]),
    // SDL is on the default search paths. Its pkg-config file only adds a flag that the package manager refuses.
    .systemLibrary(name: "CSDL"),
    .systemLibrary(name: "CSpawn"),
]

let geometry: [Target] = [
    .target(name: "WhirlCollections"),
    // A debug build takes square roots from libm, which nothing else links for a user of EarClip alone.
    .target(name: "WhirlPlanar", dependencies: ["WhirlCollections"], linkerSettings: [.linkedLibrary("m")]),
    .target(name: "EarClip", dependencies: ["WhirlCollections", "WhirlPlanar"]),
    .target(name: "WhirlGeometry", dependencies: ["WhirlPlanar"]),
    .target(name: "WhirlTessellation", dependencies: ["EarClip", "WhirlCollections", "WhirlGeometry", "WhirlPlanar"]),
]

// These run-time checks are a tenth of the cost of a small view or shape. Debug builds, and so the tests, keep them.
let unchecked: [SwiftSetting] = [
    .unsafeFlags(
        ["-enforce-exclusivity=unchecked", "-disable-dynamic-actor-isolation"], .when(configuration: .release))
]

let rendering: [Target] = [
    .target(name: "WhirlGraphics", dependencies: ["WhirlGeometry"]),
    .target(name: "WhirlAssets"),
    .target(name: "WhirlMetal", dependencies: ["WhirlGraphics", "WhirlSystem"]),
    .target(name: "WhirlSceneShaders", dependencies: ["WhirlGraphics"]),
    .target(name: "WhirlImport", dependencies: ["CExpat", "WhirlGeometry", "WhirlGraphics", "WhirlSystem"]),
    .target(
        name: "WhirlRendering",
        dependencies: ["CImages", "CPNG", "WhirlCollections", "WhirlGeometry", "WhirlGraphics", "WhirlTessellation"],
        swiftSettings: unchecked),
    .target(
        name: "WhirlExport",
        dependencies: ["WhirlGeometry", "WhirlGraphics", "WhirlRendering", "WhirlSystem", "WhirlTessellation"]),
    .target(
        name: "WhirlSDL",
        dependencies: ["CSDL", "WhirlCollections", "WhirlGeometry", "WhirlGraphics", "WhirlRendering"]),
    .target(
        name: "WhirlFonts",
        dependencies: [
            "CFonts", "CSDL", "WhirlAssets", "WhirlCollections", "WhirlGeometry", "WhirlGraphics", "WhirlImport",
            "WhirlRendering",
        ], resources: [.copy("../../../Fonts")]),
]

let views: [Target] = [
    .target(name: "WhirlAnimation", dependencies: ["WhirlGeometry"], swiftSettings: unchecked),
    .target(name: "WhirlSymbols", dependencies: ["WhirlCollections", "WhirlGeometry", "WhirlTessellation"]),
    // Library evolution hides the C imports of these two from users' files, which are compiled without C module maps.
    .target(name: "WhirlLocale", dependencies: ["CICU"], swiftSettings: [.unsafeFlags(["-enable-library-evolution"])]),
    .target(
        name: "WhirlMarkdown", dependencies: ["CMarkdown"], swiftSettings: [.unsafeFlags(["-enable-library-evolution"])]
    ),
    .target(
        name: "WhirlEngine", dependencies: ["WhirlAnimation", "WhirlCollections", "WhirlGeometry", "WhirlGraphics"],
        swiftSettings: unchecked),
    .target(
        name: "WhirlViews",
        dependencies: ["WhirlAssets", "WhirlCombine", "WhirlEngine", "WhirlLocale", "WhirlMarkdown", "WhirlSymbols"],
        swiftSettings: unchecked),
    .target(name: "WhirlControls", dependencies: ["WhirlEngine", "WhirlViews"]),
    // These two are not called Combine and UIKit, because a module by either name would turn on the
    // `#if canImport` branches meant for Apple's systems in every package that is built beside ours.
    .target(name: "WhirlCombine", dependencies: ["WhirlEngine"]),
    .target(name: "WhirlUIKit", dependencies: ["WhirlAssets", "WhirlEngine", "WhirlViews"]),
]

let appleNames: [Target] = [
    .target(
        name: "SwiftUI",
        dependencies: ["WhirlCombine", "WhirlControls", "WhirlMacros", "WhirlTessellation", "WhirlUIKit", "WhirlViews"]),
    .target(name: "CoreGraphics", dependencies: ["WhirlGeometry"]),
    .target(name: "Combine", dependencies: ["WhirlCombine"]),
    .target(name: "UIKit", dependencies: ["WhirlUIKit"]),
    .target(name: "QuartzCore", dependencies: ["WhirlUIKit"]),
    .target(name: "simd"),
    .target(name: "Accelerate"),
    .target(name: "AVFAudio", dependencies: ["WhirlEngine"]),
    .target(name: "AVFoundation", dependencies: ["AVFAudio"]),
    .target(name: "os", dependencies: ["WhirlEngine"]),
    .target(name: "OSLog", dependencies: ["os"]),
]

let loading: [Target] = [
    .target(name: "WhirlSourceIndex"),
    .target(
        name: "WhirlSyntax", dependencies: ["WhirlSourceIndex"], swiftSettings: importsParser,
        linkerSettings: linksParser),
    .macro(name: "WhirlMacros", dependencies: ["WhirlSyntax"], swiftSettings: importsParser),
    // A program that the loader runs. Only as a macro target is it built with whirl and yet not linked into whirl.
    .macro(name: "WhirlIndexer", dependencies: ["WhirlSourceIndex", "WhirlSyntax"], swiftSettings: importsParser),
    .target(name: "WhirlLookUps", dependencies: ["WhirlViews"]),
    .target(name: "WhirlStandIns", dependencies: ["WhirlUIKit", "WhirlViews"]),
    .target(name: "WhirlRuntime", dependencies: ["CInterposing", "WhirlEngine", "WhirlSystem"]),
    // It also links all that a user's file may import.
    .target(
        name: "WhirlLoader",
        dependencies: [
            "WhirlAssets", "WhirlCollections", "WhirlGeometry", "WhirlGraphics", "WhirlIndexer", "WhirlLookUps",
            "WhirlMetal", "WhirlRuntime",
            "WhirlSourceIndex", "WhirlStandIns", "WhirlSystem", "WhirlViews",
        ] + appleNames.map { .target(name: $0.name) }),
]

let app: [Target] = [
    .target(
        name: "WhirlPlayground",
        dependencies: [
            "SwiftUI", "WhirlExport", "WhirlFonts", "WhirlRendering", "WhirlSDL", "WhirlSourceIndex", "WhirlSystem",
        ]),
    // A user's compiled file finds SwiftUI in the running executable, which therefore exports its symbols.
    .executableTarget(
        name: "whirl",
        dependencies: [
            "SwiftUI", "WhirlExport", "WhirlFonts", "WhirlImport", "WhirlLoader", "WhirlPlayground", "WhirlRendering",
            "WhirlScenes", "WhirlSourceIndex", "WhirlSystem",
        ],
        resources: [.copy("../../../scenes")], linkerSettings: [.unsafeFlags(["-Xlinker", "--export-dynamic"])]),
    .executableTarget(name: "TranslateShaders", dependencies: ["WhirlGraphics", "WhirlMetal", "WhirlSystem"]),
]

let scenes: Target = .target(
    name: "WhirlScenes", dependencies: ["SwiftUI", "WhirlSceneShaders"], path: "scenes",
    exclude: ["ImplicitAndExplicit/balloon.png", "Pond/Water.metal", "Silk/Silk.metal"])

let tests: [Target] = [
    .testTarget(name: "GeometryTests", dependencies: ["WhirlGeometry"]),
    .testTarget(name: "TessellationTests", dependencies: ["EarClip", "WhirlGeometry", "WhirlTessellation"]),
    .testTarget(
        name: "RenderingTests",
        dependencies: [
            "CSDL", "SwiftUI", "WhirlCollections", "WhirlFonts", "WhirlGeometry", "WhirlGraphics", "WhirlMetal",
            "WhirlRendering", "WhirlScenes", "WhirlSDL",
        ], exclude: ["ColorFont", "Effects.metal"]),
    .testTarget(
        name: "ExportTests",
        dependencies: [
            "SwiftUI", "WhirlExport", "WhirlFonts", "WhirlGeometry", "WhirlGraphics", "WhirlRendering", "WhirlScenes",
            "WhirlSDL", "Workbench",
        ], exclude: ["OtherFFmpeg"]),
    .testTarget(
        name: "MetalTests", dependencies: ["WhirlGraphics", "WhirlMetal", "WhirlSystem"],
        exclude: ["Harness", "Shaders"]),
    .testTarget(name: "AnimationTests", dependencies: ["WhirlAnimation", "WhirlGeometry"]),
    .testTarget(name: "ViewPlayer", dependencies: ["SwiftUI"]),
    .testTarget(name: "ViewTests", dependencies: ["SwiftUI", "ViewPlayer", "WhirlEngine", "WhirlSymbols"]),
    .testTarget(
        name: "FrameworkTests", dependencies: ["AVFoundation", "OSLog", "simd", "SwiftUI", "ViewPlayer", "WhirlViews"]),
    .testTarget(
        name: "LoaderTests",
        dependencies: [
            "WhirlFonts", "WhirlGeometry", "WhirlGraphics", "WhirlLoader", "WhirlRendering", "WhirlSDL",
            "WhirlSourceIndex", "Workbench",
        ], exclude: ["Tutorials", "OldToolchain", "PinnedToolchain", "ClearedCache", "CountingCompiler"]),
    .testTarget(
        name: "ClockTests",
        dependencies: [
            "WhirlExport", "WhirlFonts", "WhirlGraphics", "WhirlLoader", "WhirlPlayground", "WhirlRendering",
            "Workbench",
        ],
        exclude: ["Scenes"]),
    .testTarget(
        name: "PlaygroundTests",
        dependencies: ["SwiftUI", "WhirlGraphics", "WhirlPlayground", "WhirlScenes", "WhirlSourceIndex"]),
    .testTarget(name: "Workbench", dependencies: ["whirl", "WhirlRendering"]),
    .testTarget(
        name: "CommandTests", dependencies: ["WhirlGeometry", "WhirlRendering", "WhirlScenes", "Workbench"],
        exclude: ["Artwork", "SlowTools"]),
    .testTarget(name: "ReleaseTests", dependencies: ["WhirlRendering", "Workbench"], exclude: ["Files"]),
    .testTarget(name: "SceneTests", dependencies: ["SwiftUI", "ViewPlayer", "WhirlScenes"]),
]

// The benchmarks need their peers' headers, which a plain build must not.
let benchmarks: [Target] =
    Context.environment["WHIRL_BENCHMARKS"] == nil
    ? []
    : [
        .systemLibrary(name: "CGLU", path: "Benchmarks/CGLU", pkgConfig: "glu"),
        .target(name: "CAllocations", path: "Benchmarks/CAllocations"),
        .executableTarget(
            name: "TessellationBenchmark", dependencies: ["CAllocations", "CGLU", "EarClip", "WhirlTessellation"],
            path: "Benchmarks/Tessellation"),
        .systemLibrary(name: "CCairo", path: "Benchmarks/CCairo"),
        .executableTarget(
            name: "FrameBenchmark",
            dependencies: [
                "CCairo", "SwiftUI", "WhirlFonts", "WhirlGeometry", "WhirlGraphics", "WhirlMetal", "WhirlPlayground",
                "WhirlRendering", "WhirlScenes", "WhirlSDL", "WhirlViews",
            ],
            path: "Benchmarks/Frames", exclude: ["Shaders"]),
    ]

let products: [Product] = [
    .executable(name: "whirl", targets: ["whirl"]),
    .library(name: "EarClip", targets: ["EarClip"]),
    .library(name: "WhirlTessellation", targets: ["WhirlTessellation"]),
    .library(name: "WhirlPlayground", targets: ["WhirlPlayground", "SwiftUI", "CoreGraphics"]),
]

let sources: [[Target]] = [
    group("System", system), group("Geometry", geometry), group("Rendering", rendering), group("Views", views),
    group("AppleNames", appleNames), group("Loading", loading), group("App", app),
]

let package: Package = Package(
    name: "Whirl", products: products, targets: sources.joined() + [scenes] + tests + benchmarks)
