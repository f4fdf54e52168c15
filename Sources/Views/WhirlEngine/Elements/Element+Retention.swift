/// The state of an element's part of the last display list, which is kept so that a frame walks only what has changed.
enum Retention {
    /// The element has not been drawn by `drawRetained`.
    case unused
    case stale
    case valid
}

extension Element {
    /// Appends the element to the display list as one item, which is made again only if something inside has changed
    /// or is moving. An item that comes out as it was keeps its version, by which the renderer keeps its work too.
    package final func drawRetained(in context: inout DrawingContext) {
        if retention != .valid || graph.wantsSamples { redraw(in: &context) }
        if let item: DisplayItem = retainedItem { context.append(item) }
    }

    /// Call this when the element would draw differently, for any reason but layout or a running animation.
    package final func setNeedsDisplay() {
        var next: Element? = self
        while let element: Element = next, element.retention != .stale {
            if element.retention == .valid { element.retention = .stale }
            next = element.parent
        }
    }

    private func redraw(in context: inout DrawingContext) {
        let (captured, isVolatile): (DisplayItem?, Bool) = context.captureItem(draw)
        retention = isVolatile ? .stale : .valid
        guard var item: DisplayItem = captured else {
            retainedItem = nil
            return
        }
        if item.version == 0 {
            let same: Int? = retainedItem.flatMap { $0.hasSameContent(as: item) ? $0.version : nil }
            item.version = same ?? DisplayItem.newVersion()
        }
        item.identity = serial
        retainedItem = item
    }
}
