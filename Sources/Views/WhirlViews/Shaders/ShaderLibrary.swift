@_spi(Engine) import WhirlEngine

/// The `[[stitchable]]` functions of a scene's `.metal` files, which are its members: `ShaderLibrary.ripple`.
@dynamicMemberLookup
public struct ShaderLibrary: Equatable, Sendable {
    public static let `default`: ShaderLibrary = ShaderLibrary()

    /// Where a function is looked for before the scene's other folders.
    private(set) var folder: String?

    private init(folder: String? = nil) {
        self.folder = folder
    }

    public init(data: Data) { ignored("ShaderLibrary(data:)", .harmless) }

    public init(url: URL) { ignored("ShaderLibrary(url:)", .harmless) }

    public static func bundle(_ bundle: Bundle) -> ShaderLibrary { ShaderLibrary(folder: bundle.bundlePath) }

    public static subscript(dynamicMember name: String) -> ShaderFunction { Self.default[dynamicMember: name] }

    public subscript(dynamicMember name: String) -> ShaderFunction { ShaderFunction(library: self, name: name) }
}

/// A function in a library. Calling it with its arguments makes a `Shader`.
@dynamicCallable
public struct ShaderFunction: Equatable, Sendable {
    public var library: ShaderLibrary
    public var name: String

    public init(library: ShaderLibrary, name: String) {
        self.library = library
        self.name = name
    }

    public func dynamicallyCall(withArguments args: [Shader.Argument]) -> Shader {
        Shader(function: self, arguments: args)
    }
}

extension EnvironmentValues {
    private struct MetalFunctionsKey: EnvironmentKey {
        static let defaultValue: [String: MetalFunction] = [:]
    }

    /// By name, for a scene in this process. Those of a scene in its own are found as its frames arrive.
    package var metalFunctions: [String: MetalFunction] {
        get { self[MetalFunctionsKey.self] }
        set { self[MetalFunctionsKey.self] = newValue }
    }
}
