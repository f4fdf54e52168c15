/// A program. Whirl shows the content of its first window.
@MainActor @preconcurrency
public protocol App {
    associatedtype Body: Scene
    /// The app's scenes, of which only the first is shown.
    @SceneBuilder var body: Body { get }
    /// Whirl makes the app with this initializer when it opens the app's files.
    init()
}

extension App {
    /// Lets `@main` compile. Whirl itself never calls it.
    public static func main() {
        fatalError("\(Self.self) cannot start by itself: open its files with whirl")
    }
}

/// A part of an `App`, which comes down to a `WindowGroup`.
@MainActor @preconcurrency
public protocol Scene {
    associatedtype Body: Scene
    /// The scenes that this scene is made of, of which only the first is shown.
    @SceneBuilder var body: Body { get }
    /// The root view of the first window. It is for Whirl's use, and has a default.
    var _content: AnyView { get }
}

extension Scene {
    public var _content: AnyView { body._content }
}

/// Builds the body of an app or a scene. It keeps the first scene and drops the rest.
@MainActor @preconcurrency @resultBuilder
public struct SceneBuilder {
    public static func buildBlock<First: Scene, each Other: Scene>(_ first: First, _ others: repeat each Other) -> First
    { ignored("SceneBuilder", .harmless, returning: first) }
}

/// A scene with one root view, which Whirl shows in the playground.
public struct WindowGroup<Content: View>: Scene {
    private let content: () -> Content

    /// The title and the identifier are ignored.
    public init(_ title: String = "", id: String = "", @ViewBuilder content: @escaping () -> Content) {
        ignored("WindowGroup(_:id:)", .harmless)
        self.content = content
    }

    public var body: Self { self }
    public var _content: AnyView { AnyView(content()) }
}
