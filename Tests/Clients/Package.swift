// swift-tools-version: 6.1
import PackageDescription

// A client of each of Whirl's libraries. Being in another package, they see only its public API.
// `.ci/try-dependent` builds and runs them, and sets WHIRL_URL to a clone that has this version as a tag.
let whirl: Package.Dependency = .package(url: Context.environment["WHIRL_URL"] ?? "../whirl", from: "999.0.0")

func client(_ name: String, of product: String) -> Target {
    .executableTarget(name: name, dependencies: [.product(name: product, package: "whirl")])
}

let package = Package(
    name: "Clients", dependencies: [whirl],
    targets: [
        client("EarClipClient", of: "EarClip"),
        client("TessellationClient", of: "WhirlTessellation"),
        client("PlaygroundClient", of: "WhirlPlayground"),
    ])
