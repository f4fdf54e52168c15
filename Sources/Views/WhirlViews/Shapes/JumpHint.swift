/// A hint for the scene's author if a shape's path changes at once as its animation begins, and otherwise nil. A
/// derived shape is judged by its base.
@MainActor
func jumpHint<S: Shape>(from old: S, to new: S, in bounds: CGRect) -> Notice? {
    func hintForBase<Derived: DerivedShape>(of derived: Derived) -> Notice? {
        jumpHint(from: derived.base, to: unsafeBitCast(new, to: Derived.self).base, in: bounds)
    }
    if let derived = old as? any DerivedShape { return hintForBase(of: derived) }
    func hintForErased<Base: Shape>(_ base: Base) -> Notice? {
        guard let next = (new as? AnyShape)?.base as? Base else {
            return .hint(
                "AnyShape jumped: shapes of different types cannot be interpolated. Draw both in one Shape with animatableData."
            )
        }
        return jumpHint(from: base, to: next, in: bounds)
    }
    if let erased = old as? AnyShape { return hintForErased(erased.base) }
    let fieldLayout = FieldLayout.comparing(S.self)
    guard !fieldLayout.isSame(old, new) else { return nil }
    // The animation's first frame.
    var first: S = new
    first.animatableData = new.animatableData - (new.animatableData - old.animatableData)
    guard !fieldLayout.isSame(old, first) else { return nil }
    let name: String = ViewGraph.shortName(of: S.self)
    guard S.AnimatableData.self != EmptyAnimatableData.self else {
        guard old.path(in: bounds) != new.path(in: bounds) else { return nil }
        return S.self == Path.self
            ? .hint("\(name) jumped: it cannot be interpolated. Draw it in a Shape of your own with animatableData.")
            : .missingAnimatableData(in: name)
    }
    let animated: [String] = changedProperties(from: first, to: new)
    let untouched: [String] = changedProperties(from: old, to: new).filter { !animated.contains($0) }
    guard !untouched.isEmpty, !old.path(in: bounds).isClose(to: first.path(in: bounds)) else { return nil }
    return .hint("\(name) jumped: its animatableData leaves out \(untouched.joined(separator: " and ")).")
}

/// The name that a scene knows a shape by: that of the shape which was stroked, trimmed or erased.
@MainActor
func baseName(of shape: some Shape) -> String {
    func nameOfBase(of derived: some DerivedShape) -> String { baseName(of: derived.base) }
    if let derived = shape as? any DerivedShape { return nameOfBase(of: derived) }
    if let erased = shape as? AnyShape { return baseName(of: erased.base) }
    return ViewGraph.shortName(of: type(of: shape))
}

@MainActor
private func changedProperties<S>(from old: S, to new: S) -> [String] {
    func change(of property: Mirror.Child, to other: Any) -> String? {
        func hasChanged<Value>(_ value: Value) -> Bool {
            (other as? Value).map { !FieldLayout.comparing(Value.self).isSame(value, $0) } ?? true
        }
        return _openExistential(property.value, do: hasChanged) ? property.label : nil
    }
    return zip(Mirror(reflecting: old).children, Mirror(reflecting: new).children).compactMap {
        change(of: $0, to: $1.value)
    }
}

extension Path {
    /// Whether it has only separate straight lines, which enclose nothing.
    var isOpenLine: Bool {
        verbs.count > 1 && verbs.indices.allSatisfy { verbs[$0] == ($0.isMultiple(of: 2) ? .move : .line) }
    }

    /// Allows for the rounding in a value's way through `animatableData` and back.
    fileprivate func isClose(to other: Path) -> Bool {
        verbs == other.verbs && zip(points, other.points).allSatisfy { max(abs($0.x - $1.x), abs($0.y - $1.y)) < 0.01 }
    }
}
