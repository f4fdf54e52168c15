// A clip, a mask or a compositing group is drawn in a layer of its own, where a material would find nothing behind it
// to blur. So the blurring is lifted out: it is done before the group, through the same clip or mask.
extension DisplayList {
    /// The group, after an item that blurs the backdrop for the materials in it; nil if it needs none.
    func liftingBackdrops(outOf effect: Effect) -> DisplayList? {
        switch effect {
        case .clip(let path, _) where path.rectangle == nil: break
        case .mask, .isolate: break
        default: return nil
        }
        var radius: Double = 0
        let stencils: DisplayList = backdropStencils(radius: &radius)
        guard !stencils.isEmpty else { return nil }
        return [
            DisplayItem(.group(.backdropBlur(radius: radius), [DisplayItem(.group(effect, stencils))])),
            DisplayItem(.group(effect, droppingFirstBackdrop)),
        ]
    }

    /// The shapes through which backdrops are blurred, and the largest of their radii.
    private func backdropStencils(radius: inout Double) -> DisplayList {
        compactMap { item in
            guard case .group(let effect, let items) = item.content else { return nil }
            if case .backdropBlur(let own) = effect {
                radius = Swift.max(radius, own)
                return DisplayItem(.group(.plain, items), transform: item.transform)
            }
            let inner: DisplayList = effect.showsBackdrop ? items.backdropStencils(radius: &radius) : []
            return inner.isEmpty ? nil : DisplayItem(.group(effect, inner), transform: item.transform)
        }
    }

    /// A backdrop that is drawn first has nothing in its group to blur. Later ones stay, for what lies between.
    private var droppingFirstBackdrop: DisplayList {
        guard case .group(let effect, let items) = first?.content else { return self }
        if case .backdropBlur = effect { return Array(dropFirst()) }
        var list = self
        if effect.showsBackdrop { list[0].content = .group(effect, items.droppingFirstBackdrop) }
        return list
    }
}

extension Effect {
    /// Whether a group's items are drawn straight onto what is behind the group.
    fileprivate var showsBackdrop: Bool {
        switch self {
        case .plain, .opacity, .projection, .recolor: true
        case .clip(let path, _): path.rectangle != nil
        default: false
        }
    }
}
