/// A property of a view whose value comes from outside the view's own value.
public protocol DynamicProperty {
    /// Called before the view's body is evaluated, once the property wrappers inside this property have their values.
    mutating func update()
}

extension DynamicProperty {
    public mutating func update() {}
}

/// A value that a view owns for as long as it keeps its identity.
@propertyWrapper
public struct State<Value>: DynamicProperty {
    private let initialValue: Value
    private var location: StateLocation<Value>?

    /// The value is used only when the view first appears; later values are ignored while the view keeps its identity.
    public init(wrappedValue value: Value) {
        initialValue = value
    }

    /// The same as `init(wrappedValue:)`.
    public init(initialValue value: Value) {
        initialValue = value
    }

    /// The current value. Changing it has the bodies that read it evaluated again. Until the view is shown, this is the
    /// initial value, and setting it does nothing.
    public var wrappedValue: Value {
        get { location?.value ?? initialValue }
        nonmutating set { location?.value = newValue }
    }

    /// A binding to the value, written `$value`.
    public var projectedValue: Binding<Value> {
        guard let location else { return .constant(initialValue) }
        return Binding(source: BindingSource(object: location), get: { location.value }, set: { location.value = $0 })
    }
}

extension State where Value: ExpressibleByNilLiteral {
    /// State that starts as nil.
    public init() {
        self.init(wrappedValue: nil)
    }
}

extension State: @unchecked Sendable where Value: Sendable {}

extension State: InstallableProperty, ComparableInput {
    package mutating func install(storage: inout AnyObject?, in context: UpdateContext) -> Bool {
        location = storedObject(in: &storage, default: StateLocation(initialValue, serial: context.graph.makeSerial()))
        return false
    }

    package func isSameInput(as other: State) -> Bool { true }
}

/// The storage of a `State`, which the view's node keeps from one update to the next.
private final class StateLocation<Value> {
    private let dependency: Dependency
    private var stored: Value

    init(_ value: Value, serial: Int) {
        stored = value
        dependency = Dependency(serial: serial)
    }

    var value: Value {
        get {
            dependency.recordRead()
            return stored
        }
        set {
            if !isUnchanged(newValue) { dependency.willChange() }
            stored = newValue
        }
    }

    /// Whether a write would change nothing. Scenes often set a flag or a size again in every update, which would never
    /// settle if each write counted as a change. Only trivial values, which hold no references, are compared.
    private func isUnchanged(_ value: Value) -> Bool {
        guard _isPOD(Value.self), MainQueue.isCurrent else { return false }
        nonisolated(unsafe) let old: Value = stored
        nonisolated(unsafe) let new: Value = value
        return MainActor.assumeIsolated { FieldLayout.comparing(Value.self).isSame(old, new) }
    }
}
