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
        guard retention == .valid else { return redraw(in: &context) }
        if let retainedItem { context.append(retainedItem.value) }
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
        var isEmpty = true
        let isVolatile: Bool = context.drawAsOneItem(draw) { item, isVolatile in
            isEmpty = false
            retain(&item, isVolatile: isVolatile)
        }
        if isEmpty { retainedItem = nil }
        retention = isVolatile ? .stale : .valid
    }

    private func retain(_ item: inout DisplayItem, isVolatile: Bool) {
        item.identity = serial
        if item.version == 0 {
            let same: Int? = retainedItem.flatMap { $0.value.hasSameContent(as: item) ? $0.value.version : nil }
            item.version = same ?? DisplayItem.newVersion()
        } else if isVolatile {
            // It will not be used again, and the element that gave it its version compares it.
            retainedItem = nil
            return
        }
        if let retainedItem { retainedItem.value = item } else { retainedItem = Reference(item) }
    }
}
