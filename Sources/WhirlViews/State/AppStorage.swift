/// State, as nothing is kept from one run to the next.
@propertyWrapper
public struct AppStorage<Value>: DynamicProperty {
    private var state: State<Value>

    public init(wrappedValue: Value, _ key: String) {
        state = State(wrappedValue: wrappedValue)
    }

    public var wrappedValue: Value {
        get { state.wrappedValue }
        nonmutating set { state.wrappedValue = newValue }
    }

    public var projectedValue: Binding<Value> { state.projectedValue }
}

/// A length that would follow the text size, which is fixed here.
@propertyWrapper
public struct ScaledMetric<Value: BinaryFloatingPoint>: DynamicProperty {
    public let wrappedValue: Value

    public init(wrappedValue: Value, relativeTo textStyle: Font.TextStyle = .body) {
        self.wrappedValue = wrappedValue
    }
}
