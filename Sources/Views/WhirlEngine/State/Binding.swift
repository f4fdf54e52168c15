/// A way to read and write a value that is stored elsewhere.
@propertyWrapper @dynamicMemberLookup
public struct Binding<Value>: DynamicProperty {
    /// Nil for a binding made of closures, which cannot be compared.
    let source: BindingSource?
    private let get: () -> Value
    private let set: (Value) -> Void

    init(source: BindingSource?, get: @escaping () -> Value, set: @escaping (Value) -> Void) {
        self.source = source
        self.get = get
        self.set = set
    }

    /// A binding made of closures. It cannot be compared, so a view that is passed one has its body evaluated whenever
    /// its parent's is.
    public init(get: @escaping () -> Value, set: @escaping (Value) -> Void) {
        self.init(source: nil, get: get, set: set)
    }

    /// Lets a closure declare a parameter as `$value`.
    public init(projectedValue: Binding<Value>) {
        self = projectedValue
    }

    /// - Parameter read: the dependency that each read is recorded on, for an object that Observation does not track.
    package init<Object: AnyObject>(
        _ object: Object, _ keyPath: ReferenceWritableKeyPath<Object, Value>, read: Dependency? = nil
    ) {
        self.init(
            source: BindingSource(object: object, path: [keyPath]),
            get: {
                read?.recordRead()
                return object[keyPath: keyPath]
            }, set: { object[keyPath: keyPath] = $0 })
    }

    /// A binding to an optional's value, or nil if it has none. If it loses its value, this goes on reading the first.
    public init?(_ base: Binding<Value?>) {
        guard let first: Value = base.wrappedValue else { return nil }
        self.init(get: { base.wrappedValue ?? first }, set: { base.wrappedValue = $0 })
    }

    /// A binding that always reads the same value, and ignores writes.
    public static func constant(_ value: Value) -> Binding<Value> {
        Binding(get: { value }, set: { _ in })
    }

    /// The value, read from and written to wherever it is stored.
    public var wrappedValue: Value {
        get { get() }
        nonmutating set { set(newValue) }
    }

    /// The binding itself, for passing on as `$value`.
    public var projectedValue: Binding<Value> { self }

    /// A binding to a part of the value.
    public subscript<Member>(dynamicMember keyPath: WritableKeyPath<Value, Member>) -> Binding<Member> {
        var source: BindingSource? = source
        source?.path.append(keyPath)
        return Binding<Member>(
            source: source, get: { wrappedValue[keyPath: keyPath] }, set: { wrappedValue[keyPath: keyPath] = $0 })
    }

    /// A binding whose changes are made in a transaction.
    public func transaction(_ transaction: Transaction) -> Binding<Value> {
        Binding(get: get, set: { value in withTransaction(transaction) { set(value) } })
    }

    /// A binding whose changes are animated.
    public func animation(_ animation: Animation? = .default) -> Binding<Value> {
        Binding(get: get, set: { value in withAnimation(animation) { set(value) } })
    }
}

extension Binding: @unchecked Sendable where Value: Sendable {}

extension Binding: ComparableInput {
    /// Compares where the values are stored. The values do not matter: a body that reads one depends on it directly.
    package func isSameInput(as other: Binding) -> Bool {
        guard let source, let otherSource: BindingSource = other.source else { return false }
        return source.object === otherSource.object && source.path == otherSource.path
    }
}

/// Where a binding's value is stored, by which an update tells that two bindings are the same.
struct BindingSource {
    let object: AnyObject
    var path: [AnyKeyPath] = []
}
