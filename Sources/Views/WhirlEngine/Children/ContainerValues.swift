/// A type that names a custom container value.
public protocol ContainerValueKey {
    associatedtype Value
    /// The value of a view that has not set one.
    static var defaultValue: Value { get }
}

/// A view's traits: all that it tells the container that it is in, such as its tag, its priority or its transition.
public struct ContainerValues {
    private var values: KeyedValues = KeyedValues()

    package init() {}

    public subscript<Key: ContainerValueKey>(key: Key.Type) -> Key.Value {
        get { values.value(for: key, ofType: Key.Value.self) ?? Key.defaultValue }
        set { values.setValue(newValue, for: key) }
    }

    /// The view's `tag`, or else its identifier in a `ForEach`, if that is of a type.
    public func tag<Value: Hashable>(for type: Value.Type) -> Value? {
        self[TagKey.self].flatMap { $0.base as? Value } ?? self[RowIdentifierKey.self].flatMap { $0.base as? Value }
    }

    /// Whether this value is the view's `tag`, or else its identifier in a `ForEach`.
    public func hasTag<Value: Hashable>(_ value: Value) -> Bool { tag(for: Value.self) == value }

    /// Takes the values that an enclosing modifier sets. Of two for one key, the inner wins, unless they add up.
    mutating func add(outer: ContainerValues) {
        if values.entries.isEmpty {
            self = outer
            return
        }
        for (key, box) in outer.values.entries {
            if let inner: AnyObject = values[box: key] {
                if let cumulative = inner as? any CumulativeBox { values[box: key] = cumulative.adding(outer: box) }
            } else {
                values[box: key] = box
            }
        }
    }

    /// Whether the two hold the very same values, and not merely equal ones.
    func isIdentical(to other: ContainerValues) -> Bool { values.isIdentical(to: other.values) }
}

/// The value of a trait that a view can be given several times, so that each adds to the last.
package protocol CumulativeTrait {
    func adding(outer: Self) -> Self
}

private protocol CumulativeBox {
    func adding(outer: AnyObject) -> AnyObject
}

extension Reference: CumulativeBox where Value: CumulativeTrait {
    fileprivate func adding(outer: AnyObject) -> AnyObject {
        Reference(value.adding(outer: unsafeDowncast(outer, to: Reference.self).value))
    }
}

extension ContainerValues {
    private enum TagKey: ContainerValueKey {
        static var defaultValue: AnyHashable? { nil }
    }

    enum RowIdentifierKey: ContainerValueKey {
        static var defaultValue: AnyHashable? { nil }
    }

    private enum PriorityKey: ContainerValueKey {
        static var defaultValue: Double? { nil }
    }

    private enum ZIndexKey: ContainerValueKey {
        static var defaultValue: Double { 0 }
    }

    private enum TransitionKey: ContainerValueKey {
        static var defaultValue: AnyTransition? { nil }
    }

    private enum OmittedRowsKey: ContainerValueKey {
        static var defaultValue: Bool { false }
    }

    /// The view's `tag`, or else its identifier in a `ForEach`.
    package var tag: AnyHashable? {
        get { self[TagKey.self] ?? self[RowIdentifierKey.self] }
        set { self[TagKey.self] = newValue }
    }

    var layoutPriority: Double? {
        get { self[PriorityKey.self] }
        set { self[PriorityKey.self] = newValue }
    }

    var zIndex: Double {
        get { self[ZIndexKey.self] }
        set { self[ZIndexKey.self] = newValue }
    }

    var transition: AnyTransition {
        get { self[TransitionKey.self] ?? .opacity }
        set { self[TransitionKey.self] = newValue }
    }

    /// Whether the view has been given a transition in place of the default.
    var hasTransition: Bool { self[TransitionKey.self] != nil }

    /// Whether the view stands in for rows of a lazy container, and so takes a whole line of a grid.
    package internal(set) var isOmittedRows: Bool {
        get { self[OmittedRowsKey.self] }
        set { self[OmittedRowsKey.self] = newValue }
    }
}
