@_spi(Engine) import WhirlEngine

/// A scope for the identifiers of `matchedGeometryEffect`, which lasts as long as the view that declares it.
@propertyWrapper
public struct Namespace: DynamicProperty {
    /// The identity of one namespace.
    public struct ID: Hashable {
        fileprivate let groups: Reference<[AnyHashable: Weak<GeometryGroup>]> = Reference([:])

        public static func == (lhs: ID, rhs: ID) -> Bool { lhs.groups === rhs.groups }
        public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(groups)) }
    }

    @State private var id: ID = ID()

    public init() {}

    public var wrappedValue: ID { id }
}

/// What a view takes from the source of its `matchedGeometryEffect`.
public struct MatchedGeometryProperties: OptionSet, Sendable {
    public let rawValue: UInt32

    /// Where the source's anchor is.
    public static let position: Self = Self(rawValue: 1)
    /// The source's size, as a proposal.
    public static let size: Self = Self(rawValue: 2)
    public static let frame: Self = [.position, .size]

    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }
}

extension View {
    /// Joins the view to the others with the same identifier. One of them is the source; a view that is not, or is
    /// leaving, follows the source's frame. A new source animates from the old one's frame.
    /// - Parameter anchor: the point of this view that is matched with the anchor of the other.
    public func matchedGeometryEffect(
        id: some Hashable, in namespace: Namespace.ID, properties: MatchedGeometryProperties = .frame,
        anchor: UnitPoint = .center, isSource: Bool = true
    ) -> some View {
        wrapped(
            by: MatchedGeometry(
                id: id, namespace: namespace, properties: properties, anchor: anchor, isSource: isSource))
    }
}

/// Enters an element in the group of its identifier during the update.
private struct MatchedGeometry: Equatable {
    let id: AnyHashable
    let namespace: Namespace.ID
    let properties: MatchedGeometryProperties
    let anchor: UnitPoint
    let isSource: Bool
}

extension MatchedGeometry: ElementModifier {
    func makeElement(around child: Element, in context: UpdateContext) -> MatchedGeometryElement {
        MatchedGeometryElement(around: child, settings: self, group: group)
    }

    func update(_ element: MatchedGeometryElement, in context: UpdateContext) {
        guard element.settings != self else { return }
        element.settings = self
        element.join(group)
        element.invalidatePlacement()
    }

    private var group: GeometryGroup {
        let group: GeometryGroup = namespace.groups.value[id]?.object ?? GeometryGroup(id: id, namespace: namespace)
        namespace.groups.value[id] = Weak(object: group)
        return group
    }
}

/// The elements that share an identifier. Any of them may be laid out first, so their children are placed at the end of
/// the layout pass. It lasts as long as it has members, and only the main actor uses it.
private final class GeometryGroup {
    /// Oldest first.
    var members: [Weak<MatchedGeometryElement>] = []
    private let id: AnyHashable
    private let namespace: Namespace.ID
    private weak var source: MatchedGeometryElement?
    private var isScheduled: Bool = false

    init(id: AnyHashable, namespace: Namespace.ID) {
        self.id = id
        self.namespace = namespace
    }

    deinit { namespace.groups.value[id] = nil }

    @MainActor
    func setNeedsLayout(with context: LayoutContext) {
        guard !isScheduled else { return }
        isScheduled = true
        context.graph.scheduler.enqueue(in: .layout) { [self] in
            isScheduled = false
            members.removeAll { $0.object?.group !== self }
            let placed: [MatchedGeometryElement] = members.compactMap(\.object).filter { $0.isPlaced && $0.isInTree }
            let previous: MatchedGeometryElement? = source?.isInTree == true ? source : nil
            source = placed.last { $0.settings.isSource && !$0.isLeaving }
            if let source, let previous, !source.child.isPlaced { source.start(from: previous) }
            for member in placed { member.follow(source, transaction: context.transaction) }
        }
    }
}

/// Keeps its own place in layout, and puts its child where the group's source is.
private final class MatchedGeometryElement: WrapperElement {
    var settings: MatchedGeometry
    private(set) var group: GeometryGroup
    private var layout: (proposal: ProposedViewSize, offset: CGSize)?
    /// The transaction of the layout pass that is under way, if that pass has reached this element.
    private var ownTransaction: Transaction?

    init(around child: Element, settings: MatchedGeometry, group: GeometryGroup) {
        self.settings = settings
        self.group = group
        super.init(around: child)
        join(group)
    }

    func join(_ group: GeometryGroup) {
        self.group = group
        group.members = group.members.filter { $0.object !== self } + [Weak(object: self)]
    }

    override func arrange(for proposal: ProposedViewSize, context: LayoutContext) {
        layout = (proposal, context.offset)
        ownTransaction = context.transaction
        if group.members.count == 1 { super.arrange(for: proposal, context: context) }
        group.setNeedsLayout(with: context)
    }

    /// Puts the child where another member's is drawn now, with no animation.
    func start(from other: MatchedGeometryElement) {
        place(
            at: other.transform(to: self).project(other.child.presentationFrame), of: other, transaction: Transaction())
    }

    /// - Parameter transaction: that of the change, for a member that this layout pass did not reach.
    func follow(_ source: MatchedGeometryElement?, transaction: Transaction) {
        let transaction: Transaction = ownTransaction.take() ?? transaction
        setNeedsDisplay()
        if let source, source !== self {
            let target: CGRect? = source.transform(to: self, isFinal: true).project(source.frame)
            return place(at: target, of: source, transaction: transaction)
        }
        if let layout { child.place(in: frame, proposal: layout.proposal, context: context(with: transaction)) }
    }

    private func context(with transaction: Transaction) -> LayoutContext {
        var context = LayoutContext(graph: graph, transaction: transaction)
        context.offset = layout?.offset ?? .zero
        context.safeArea = safeArea
        return context
    }

    private func place(at rect: CGRect?, of other: MatchedGeometryElement, transaction: Transaction) {
        guard let layout else { return }
        let target: CGRect = rect ?? frame
        let proposal: ProposedViewSize =
            settings.properties.contains(.size) ? ProposedViewSize(target.size) : layout.proposal
        let point: CGPoint =
            settings.properties.contains(.position)
            ? other.settings.anchor.point(in: target) : settings.anchor.point(in: frame)
        let size: CGSize = child.size(for: proposal)
        child.place(
            in: CGRect(origin: settings.anchor.origin(of: size, at: point), size: size), proposal: proposal,
            context: context(with: transaction))
    }
}
