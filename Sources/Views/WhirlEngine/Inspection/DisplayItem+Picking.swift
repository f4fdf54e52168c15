extension DisplayItem {
    /// Where the call of a `Canvas` that drew it was written. The renderer only compares identities, and no element's
    /// is negative, so the site is kept there.
    package var callSite: Int? {
        get { identity < 0 ? -identity : nil }
        set { identity = -(newValue ?? 0) }
    }

    /// A shape, a line of text or an image, with what its groups do to it.
    struct Mark {
        let content: Content
        let transform: ProjectionTransform
        let opacity: Double
        let callSite: Int?
        /// Whether it is drawn at the point that was asked about. Shadows and the spread of a blur do not count.
        let isHit: Bool
    }
}

extension DisplayList {
    /// All that the list draws, back to front.
    /// - Parameter reach: how far beside a stroke the point may be.
    func marks(hitAt point: CGPoint?, reach: Double = 0) -> [DisplayItem.Mark] {
        var marks: [DisplayItem.Mark] = []
        func add(_ item: DisplayItem, point: CGPoint?, under outer: ProjectionTransform, opacity: Double, site: Int?) {
            var own = ProjectionTransform(item.transform)
            var opacity: Double = opacity
            if case .group(.projection(let projection), _) = item.content { own = projection.concatenating(own) }
            if case .group(.opacity(let value), _) = item.content { opacity *= value }
            let local: CGPoint? = point.flatMap(own.preimage).flatMap {
                item.content.covers($0, reach: reach) ? $0 : nil
            }
            let transform: ProjectionTransform = own.concatenating(outer)
            let site: Int? = item.callSite ?? site
            guard item.content.isMark else {
                for child in item.children { add(child, point: local, under: transform, opacity: opacity, site: site) }
                return
            }
            marks.append(
                DisplayItem.Mark(
                    content: item.content, transform: transform, opacity: opacity, callSite: site, isHit: local != nil))
        }
        for item in self { add(item, point: point, under: ProjectionTransform(), opacity: 1, site: nil) }
        return marks
    }
}

extension DisplayItem.Content {
    /// Without the width of a stroke.
    var bounds: CGRect {
        switch self {
        case .fill(let path, _, _), .stroke(let path, _, _): path.boundingRect
        case .text(let run, _): run.bounds.rect
        case .image(_, let size, _): CGRect(origin: .zero, size: size)
        case .group(.tiles(let grid), _): grid.area
        case .group: .null
        }
    }

    /// The method of `GraphicsContext` that draws such content.
    var method: String {
        switch self {
        case .fill: "fill"
        case .stroke: "stroke"
        case .text, .image, .group: "draw"
        }
    }

    fileprivate var isMark: Bool {
        switch self {
        case .fill, .stroke, .text, .image, .group(.tiles, _): true
        case .group: false
        }
    }

    /// For a group, whether its items can show at the point.
    fileprivate func covers(_ point: CGPoint, reach: Double) -> Bool {
        switch self {
        case .fill(let path, let style, _):
            return path.controlBounds.contains(point) && path.contains(point, eoFill: style.isEOFilled)
        case .stroke(let path, var style, _):
            style.lineWidth += 2 * reach
            return path.controlBounds.insetBy(dx: -style.reach, dy: -style.reach).contains(point)
                && path.strokedPath(style).contains(point)
        case .text, .image, .group(.tiles, _): return bounds.contains(point)
        case .group(.clip(let path, let style), _): return path.contains(point, eoFill: style.isEOFilled)
        case .group(.mask(let mask), _): return mask.marks(hitAt: point).contains(where: \.isHit)
        case .group: return true
        }
    }
}

extension ProjectionTransform {
    /// The point that lands on another; nil if the transform flattens everything.
    func preimage(of point: CGPoint) -> CGPoint? {
        var inverse = self
        return inverse.invert() ? point.applying(inverse) : nil
    }
}
