import WhirlCollections

/// Collects the display list as the elements draw, which is the engine's last stage in a frame.
@_spi(Engine) @MainActor
public struct DrawingContext {
    private static var makerCount: Int { 256 }

    package let time: Double
    private(set) var list: DisplayList = []
    /// Whether anything drawn so far will look different in the next frame.
    private(set) var isAnimating: Bool = false
    /// Whether the item that is being captured must be drawn again in the next frame, whenever that comes.
    private var isVolatile: Bool = false
    private var transform: CGAffineTransform = .identity
    /// A direct-mapped cache, which is empty until it is first set.
    private var makers: [Element?] = []

    init(graph: ViewGraph) {
        time = graph.time
    }

    package mutating func draw(_ content: consuming DisplayItem.Content, at origin: CGPoint = .zero) {
        list.append(DisplayItem(content, transform: transform.translatedBy(x: origin.x, y: origin.y)))
    }

    /// An element that has made something in this frame, for others to share. It may be that of another hash.
    package subscript(makerOf hash: Int) -> Element? {
        get { makers.isEmpty ? nil : makers[stableHash(hash) & (Self.makerCount - 1)] }
        set {
            if makers.isEmpty { makers = Array(repeating: nil, count: Self.makerCount) }
            makers[stableHash(hash) & (Self.makerCount - 1)] = newValue
        }
    }

    /// Notes that what is being drawn is in motion, which asks for another frame.
    package mutating func markAnimating() {
        isAnimating = true
        isVolatile = true
    }

    /// Notes that what is being drawn may change without its element being told, so it must not be kept.
    package mutating func markVolatile() { isVolatile = true }

    mutating func append(_ item: consuming DisplayItem) {
        list.append(item)
        applyTransform(from: list.count - 1)
    }

    /// Draws `body` as one item, if it draws anything. Items are large, so this works on them where they are.
    /// - Parameter finish: is given the item in the current coordinates, and whether it is volatile.
    /// - Returns: whether the drawing is volatile.
    @inline(__always)
    mutating func drawAsOneItem(_ body: (inout DrawingContext) -> Void, finish: (inout DisplayItem, Bool) -> Void)
        -> Bool
    {
        let wasVolatile: Bool = isVolatile
        isVolatile = false
        defer { isVolatile = wasVolatile || isVolatile }
        let start: Int = drawUntransformed(body)
        if list.count > start + 1 { list.append(DisplayItem(.group(.plain, takeItems(from: start)))) }
        if list.count > start { finish(&list[start], isVolatile) }
        applyTransform(from: start)
        return isVolatile
    }

    /// Appends what `body` draws, still in the current coordinates.
    /// - Returns: the index of its first item.
    @inline(__always)
    private mutating func drawUntransformed(_ body: (inout DrawingContext) -> Void) -> Int {
        let outer: CGAffineTransform = transform
        let start: Int = list.count
        transform = .identity
        body(&self)
        transform = outer
        return start
    }

    private mutating func applyTransform(from start: Int) {
        guard !transform.isIdentity else { return }
        for index in start..<list.count { list[index].transform = list[index].transform.concatenating(transform) }
    }

    /// Moves the last items out of the list.
    private mutating func takeItems(from start: Int) -> DisplayList {
        let total: Int = list.count - start
        return DisplayList(unsafeUninitializedCapacity: total) { items, count in
            for index in (0..<total).reversed() { items.initializeElement(at: index, to: list.removeLast()) }
            count = total
        }
    }

    package mutating func transformed(by inner: CGAffineTransform, _ body: (inout DrawingContext) -> Void) {
        let outer: CGAffineTransform = transform
        transform = inner.concatenating(outer)
        body(&self)
        transform = outer
    }

    /// Returns what `body` draws, in the current coordinates, without adding it to the display list.
    package mutating func capture(_ body: (inout DrawingContext) -> Void) -> DisplayList {
        takeItems(from: drawUntransformed(body))
    }

    /// Draws `body` as one group, to which the renderer applies an effect.
    /// - Parameter origin: the origin of the effect's own coordinates.
    package mutating func group(_ effect: Effect, at origin: CGPoint = .zero, _ body: (inout DrawingContext) -> Void) {
        let items: DisplayList = capture {
            $0.transformed(by: CGAffineTransform(translationX: -origin.x, y: -origin.y), body)
        }
        guard !items.isEmpty else { return }
        draw(.group(effect, items), at: origin)
    }

    package mutating func faded(to opacity: Double, _ body: (inout DrawingContext) -> Void) {
        if opacity >= 1 { body(&self) } else if opacity > 0 { applyToLeaves(.opacity(opacity), body) }
    }

    /// Draws `body` with an effect on each of its leaves separately, as SwiftUI does. Whatever has to be composited
    /// first, such as a compositing group or a masked view, counts as one leaf.
    package mutating func applyToLeaves(_ effect: Effect, _ body: (inout DrawingContext) -> Void) {
        let start: Int = drawUntransformed(body)
        for index in start..<list.count { list[index] = list[index].applyingToLeaves(effect) }
        applyTransform(from: start)
    }
}

extension DisplayItem {
    fileprivate func applyingToLeaves(_ effect: Effect) -> DisplayItem {
        // A shadow or a blur is measured in the effect's coordinates, so only a translation can move outside it.
        let isFade: Bool = if case .opacity = effect { true } else { false }
        let isMove: Bool = transform.a == 1 && transform.b == 0 && transform.c == 0 && transform.d == 1
        if case .group(let own, let items) = content {
            switch own {
            case .plain where !isFade && !isMove:
                let placed: DisplayList = items.map { item in
                    var item: DisplayItem = item
                    item.transform = item.transform.concatenating(transform)
                    return item.applyingToLeaves(effect)
                }
                return DisplayItem(.group(.plain, placed), identity: identity)
            case .plain,
                .clip where isFade, .projection where isFade, .recolor where isFade:
                return DisplayItem(
                    .group(own, items.map { $0.applyingToLeaves(effect) }), transform: transform, identity: identity)
            default: break
            }
        }
        guard isFade || isMove else { return DisplayItem(.group(effect, [self]), identity: identity) }
        var leaf = self
        leaf.transform = .identity
        return DisplayItem(.group(effect, [leaf]), transform: transform, identity: identity)
    }
}
