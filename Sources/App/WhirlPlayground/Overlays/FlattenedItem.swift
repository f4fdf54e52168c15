/// A shape or an image lifted out of the display list's groups, for the overlays. It keeps the groups' transforms and
/// loses their other effects. It is the tree that is flattened, not the curves.
struct FlattenedItem: Equatable {
    let content: DisplayItem.Content
    /// From the item's coordinates to the scene's.
    let transform: ProjectionTransform

    var path: Path? {
        switch content {
        case .fill(let path, _, _), .stroke(let path, _, _): path
        default: nil
        }
    }

    /// In the scene's coordinates, around every control point. A stroke's width is left out.
    var bounds: CGRect? {
        if case .image(_, let size, _) = content { return transform.project(CGRect(origin: .zero, size: size)) }
        return path.flatMap { transform.project($0.controlBounds) }
    }

    var item: DisplayItem {
        transform.affine.map { DisplayItem(content, transform: $0) }
            ?? DisplayItem(.group(.projection(transform), [DisplayItem(content)]))
    }

    /// Every shape and image in a list.
    /// - Parameter controls: the frames of buttons, toggles and sliders. Shapes wholly inside them are left out.
    static func all(
        in list: DisplayList, outside controls: [CGRect], under outer: ProjectionTransform = ProjectionTransform()
    ) -> [FlattenedItem] {
        list.flatMap { item -> [FlattenedItem] in
            let transform = ProjectionTransform(item.transform).concatenating(outer)
            switch item.content {
            case .text: return []
            case .group(.projection(let inner), let items):
                return all(in: items, outside: controls, under: inner.concatenating(transform))
            case .group(_, let items): return all(in: items, outside: controls, under: transform)
            case .fill, .stroke, .image:
                let flattened = FlattenedItem(content: item.content, transform: transform)
                let bounds: CGRect? = flattened.bounds
                return controls.contains { bounds.map($0.contains) ?? false } ? [] : [flattened]
            }
        }
    }
}
