/// A program. Whirl shows the content of its first window.
@MainActor @preconcurrency
public protocol App {
    associatedtype Body: Scene
    @SceneBuilder var body: Body { get }
    init()
}

extension App {
    /// Lets `@main` compile. Whirl itself never calls it.
    public static func main() {
        fatalError("\(Self.self) cannot start by itself: open its files with whirl")
    }
}

@MainActor @preconcurrency
public protocol Scene {
    associatedtype Body: Scene
    @SceneBuilder var body: Body { get }
    var _content: AnyView { get }
}

extension Scene {
    public var _content: AnyView { body._content }
}

@MainActor @preconcurrency @resultBuilder
public struct SceneBuilder {
    public static func buildBlock<First: Scene, each Other: Scene>(_ first: First, _ others: repeat each Other) -> First
    {
        first
    }
}

public struct WindowGroup<Content: View>: Scene {
    private let content: () -> Content

    public init(_ title: String = "", id: String = "", @ViewBuilder content: @escaping () -> Content) {
        self.content = content
    }

    public var body: Self { self }
    public var _content: AnyView { AnyView(content()) }
}
