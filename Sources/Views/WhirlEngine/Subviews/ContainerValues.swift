/// A type that names a custom container value.
public protocol ContainerValueKey {
    associatedtype Value
    /// The value of a view that has not set one.
    static var defaultValue: Value { get }
}

/// The values that a view tells the custom container that it is in.
public struct ContainerValues {
    private var values: [ObjectIdentifier: Any] = [:]
    package var tag: AnyHashable?

    public subscript<Key: ContainerValueKey>(key: Key.Type) -> Key.Value {
        get { values[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
        set { values[ObjectIdentifier(key)] = newValue }
    }

    /// The view's `tag`, or else its identifier in a `ForEach`, if that is of a type.
    public func tag<Value: Hashable>(for type: Value.Type) -> Value? { tag.flatMap { $0.base as? Value } }

    /// Whether this value is the view's `tag`, or else its identifier in a `ForEach`.
    public func hasTag<Value: Hashable>(_ value: Value) -> Bool { tag(for: Value.self) == value }
}

extension View {
    /// Sets a value for the enclosing container to read from this view's `Subview`.
    public func containerValue<Value>(_ keyPath: WritableKeyPath<ContainerValues, Value>, _ value: Value) -> some View {
        ContainerValueWriter(body: self) { $0[keyPath: keyPath] = value }
    }
}

/// The result of `containerValue(_:_:)`. On screen it is its content.
private struct ContainerValueWriter<Body: View>: View, ViewList {
    let body: Body
    let write: (inout ContainerValues) -> Void

    var subviews: [Subview] { Subview.all(in: body).map { $0.changingValues(write) } }
}

/// A view that tells a container what it is, as a button tells an alert its role.
@MainActor
package protocol DescribedToContainers {
    func describe(in values: inout ContainerValues)
}
