// A container such as a picker shows only some of its views, or shows one twice. So its content is updated as a
// *listing*: nodes evaluate bodies and keep state as ever, but stop where they would make elements. What is left of each
// view is a `Subview`, which makes its elements wherever the container puts it.

/// A view with a body that a listing does not open, as a button is one view whatever its style makes of it.
package protocol UnaryView: View {}

/// A modifier whose body a listing does not evaluate. It goes around each subview, and so keeps the subview's traits.
package protocol SubviewModifier: ViewModifier {}

/// A primitive view that makes no element, and whose node therefore also serves in a listing.
protocol StructuralView: PrimitiveView {}

/// A view that is another with a modifier. In a listing the modifier waits, and goes around each subview.
@MainActor
protocol ModifyingView: View {
    associatedtype Content: View
    /// What `adjust` keeps from one update to the next.
    associatedtype Memory = Void

    static var setsTraits: Bool { get }

    var content: Content { get }
    func modify(_ subview: inout Subview)
    /// Changes the environment of the bodies that are listed.
    /// - Parameter isNew: false if the view is the one of the last update.
    func adjust(_ context: inout UpdateContext, memory: inout Memory?, isNew: Bool)
}

extension ModifyingView {
    static var setsTraits: Bool { false }

    func adjust(_ context: inout UpdateContext, memory: inout Memory?, isNew: Bool) {}
}

extension AnyViewNode {
    /// The subviews of a node in a listing, in the order written.
    final var subviews: [Subview] {
        var subviews: [Subview] = []
        appendSubviews(to: &subviews)
        return subviews
    }

    /// Appends the subviews of a node that is one member of a block, or one row. The innermost such node identifies a
    /// subview, which so stays the same when an `if` inside goes the other way.
    final func appendSubviewsAsMember(to subviews: inout [Subview]) {
        let start: Int = subviews.count
        appendSubviews(to: &subviews)
        for index in start..<subviews.count where subviews[index].id.serial == nil {
            subviews[index].id.serial = listing?.serial
        }
    }

    /// Makes a child that is part of a listing.
    final func makeListedChild<V: View>(for view: V, opening bodies: ListedBodies) -> ViewNode<V> {
        func modifierNode<M: ModifyingView>(of type: M.Type) -> AnyViewNode {
            ListedModifierNode(unsafeBitCast(view, to: M.self), graph: graph)
        }
        let fieldLayout = FieldLayout.of(V.self)
        let child: ViewNode<V> =
            switch fieldLayout.listingRole {
            case .modifier(let type): unsafeDowncast(modifierNode(of: type), to: ViewNode<V>.self)
            case .opened where bodies == .needed && fieldLayout.isOnePlainView: ListedNode(view, graph: graph)
            case .opened: graph.makeNode(for: view)
            case .whole: ListedNode(view, graph: graph)
            }
        child.parent = self
        child.listing = (graph.makeSerial(), bodies)
        return child
    }
}

/// The bodies that a listing evaluates.
package enum ListedBodies {
    case all
    /// Not those whose types show that they are one view with no traits. They wait until they are shown.
    case needed
}

/// What a listing does with a type of view.
@MainActor
enum ListingRole {
    case modifier(any ModifyingView.Type)
    case opened
    case whole

    /// An `Animatable` view stays whole, or its container would run again in every frame.
    init(of type: Any.Type) {
        if let modifying = type as? any ModifyingView.Type,
            (type as? any ModifiedContentType.Type)?.waitsInListing != false
        {
            self = .modifier(modifying)
        } else if type is any PrimitiveView.Type {
            self = type is any StructuralView.Type ? .opened : .whole
        } else {
            self = type is any UnaryView.Type || type is any Animatable.Type ? .whole : .opened
        }
    }

    /// Whether every value of a type stands for one view, and gives it no traits.
    /// - Parameter depth: ends the search in a view whose body is the view again.
    static func isOnePlainView(_ type: Any.Type, depth: Int = 0) -> Bool {
        func content<M: ModifyingView>(of type: M.Type) -> Any.Type? { M.setsTraits ? nil : M.Content.self }
        func body<V: View>(of type: V.Type) -> Any.Type? { V.Body.self == Never.self ? nil : V.Body.self }
        let inner: Any.Type?
        switch FieldLayout.of(type).listingRole {
        case .whole: return true
        case .modifier(let modifying): inner = content(of: modifying)
        case .opened: inner = (type as? any View.Type).flatMap { body(of: $0) }
        }
        return depth < 256 && inner.map { isOnePlainView($0, depth: depth + 1) } == true
    }
}

/// Lets a listing ask about a `ModifiedContent` of any types.
private protocol ModifiedContentType {
    static var waitsInListing: Bool { get }
}

extension ModifiedContent: ModifiedContentType {
    fileprivate static var waitsInListing: Bool {
        Modifier.self is any SubviewModifier.Type || Modifier.self is any Animatable.Type
    }
}

extension ModifiedContent: ModifyingView where Content: View, Modifier: ViewModifier {
    func modify(_ subview: inout Subview) { subview.modify { $0.modifier(modifier) } }
}

/// Keeps a view at which a listing stops.
private final class ListedNode<V: View>: ViewNode<V> {
    private var subview: Subview

    init(_ view: V, graph: ViewGraph) {
        subview = Subview(view)
        super.init(graph: graph)
    }

    override func appendSubviews(to subviews: inout [Subview]) {
        subviews.append(subview)
        subviews[subviews.count - 1].noteOrigin(self)
    }

    override func reconcile(with view: V?, in context: UpdateContext) {
        if let view, hasAppeared { subview = Subview(view) }
    }
}

/// Keeps a modifier in a listing, and puts it around each subview of its content.
private final class ListedModifierNode<V: ModifyingView>: ViewNode<V> {
    private var view: V
    private var revision: Int = 0
    private var memory: V.Memory?
    private var content: ViewNode<V.Content>?

    init(_ view: V, graph: ViewGraph) {
        self.view = view
        super.init(graph: graph)
    }

    override var children: [AnyViewNode] { content.map { [$0] } ?? [] }

    override func appendSubviews(to subviews: inout [Subview]) {
        let start: Int = subviews.count
        content?.appendSubviews(to: &subviews)
        for index in start..<subviews.count {
            view.modify(&subviews[index])
            if trace?.origin != nil { subviews[index].noteOrigin(self) }
            subviews[index].revision = max(subviews[index].revision, revision)
        }
    }

    override func reconcile(with newView: V?, in context: UpdateContext) {
        if let newView {
            view = newView
            revision = Subview.makeRevision()
        }
        var context = context
        view.adjust(&context, memory: &memory, isNew: newView != nil)
        if content == nil { content = makeChild(for: view.content) }
        content?.update(to: newView?.content, in: context)
    }
}
