/// What a position is measured from. In each space the origin is at the top left.
public enum CoordinateSpace: Hashable {
    /// The space of the whole scene.
    case global
    /// The space of the view itself.
    case local
    /// The space of the nearest enclosing view that was given this name, or of the scene if there is none.
    case named(AnyHashable)

    private struct ScrollViewName: Hashable {
        var axis: Axis?
    }

    /// The space of the nearest enclosing scroll view's frame, through which its content moves.
    public static var scrollView: CoordinateSpace { .named(ScrollViewName()) }

    /// The space of the nearest enclosing scroll view that scrolls along an axis.
    public static func scrollView(axis: Axis) -> CoordinateSpace { .named(ScrollViewName(axis: axis)) }
}

extension View {
    /// Names this view's coordinates, so that the views inside can refer to them as `.named(name)`.
    public func coordinateSpace(name: some Hashable) -> some View { coordinateSpace(.named(name)) }

    /// Names this view's coordinates, given as `.named(name)`, for the views inside.
    public func coordinateSpace(_ space: CoordinateSpace) -> some View {
        wrapped(by: CoordinateSpaceModifier(space: space))
    }
}

extension Element {
    /// The element whose frame a space is measured from, or nil for the scene.
    func owner(of space: CoordinateSpace) -> Element? {
        switch space {
        case .global: nil
        case .local: self
        case .scrollView: ancestors.first { $0 is any ScrollContainer }
        case .scrollView(axis: .horizontal):
            ancestors.first { ($0 as? any ScrollContainer)?.axes.has(.horizontal) == true }
        case .scrollView(axis: .vertical): ancestors.first { ($0 as? any ScrollContainer)?.axes.has(.vertical) == true }
        case .named: ancestors.first { ($0 as? CoordinateSpaceElement)?.space == space }
        }
    }

    /// From the scene's coordinates to those of a space. A name that no enclosing view has means the scene.
    package func transform(into space: CoordinateSpace) -> ProjectionTransform {
        guard let owner: Element = owner(of: space) else { return ProjectionTransform() }
        return ProjectionTransform(owner.presentationFrame.localToParent).concatenating(owner.sceneTransform).inverted()
    }
}

/// Keeps the name of a `CoordinateSpaceElement` up to date.
private struct CoordinateSpaceModifier: ElementModifier {
    let space: CoordinateSpace

    func update(_ element: CoordinateSpaceElement, in context: UpdateContext) { element.space = space }
}

/// Marks the frame that a named space refers to. It changes neither layout nor drawing.
private final class CoordinateSpaceElement: WrapperElement, DefaultWrapper {
    var space: CoordinateSpace = .global
}
