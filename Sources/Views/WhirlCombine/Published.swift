/// A class's property that publishes its changes. In an `ObservableObject`, it also updates the watching views.
@propertyWrapper
public struct Published<Value> {
    /// The type of `$property`.
    public struct Publisher: WhirlCombine.Publisher {
        public typealias Output = Value
        public typealias Failure = Never

        fileprivate let subject: CurrentValueSubject<Value, Never>

        public func receive<S: Subscriber<Value, Never>>(subscriber: S) { subject.subscribe(subscriber) }
    }

    private var value: Value
    /// Publishes the current value to a new subscriber, then each new value just before the property takes it.
    public let projectedValue: Publisher

    public init(wrappedValue: Value) {
        value = wrappedValue
        projectedValue = Publisher(subject: CurrentValueSubject(wrappedValue))
    }

    /// The same as `init(wrappedValue:)`.
    public init(initialValue: Value) {
        self.init(wrappedValue: initialValue)
    }

    @available(*, unavailable, message: "@Published is only available on properties of classes")
    public var wrappedValue: Value {
        get { value }
        set { value = newValue }
    }

    /// Swift calls this in place of `wrappedValue`, which gives the wrapper access to the object that owns it.
    public static subscript<Owner: AnyObject>(
        _enclosingInstance owner: Owner, wrapped wrapped: ReferenceWritableKeyPath<Owner, Value>,
        storage storage: ReferenceWritableKeyPath<Owner, Published<Value>>
    ) -> Value {
        get { owner[keyPath: storage].value }
        set {
            (owner as? any ObservableObject)?.objectWillChange.send()
            owner[keyPath: storage].projectedValue.subject.send(newValue)
            owner[keyPath: storage].value = newValue
        }
    }
}
