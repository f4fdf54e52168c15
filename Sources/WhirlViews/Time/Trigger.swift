/// Any value whose change starts something.
struct Trigger: Equatable {
    private let value: any Equatable

    init(_ value: some Equatable) {
        self.value = value
    }

    static func == (lhs: Trigger, rhs: Trigger) -> Bool {
        func matches<Value: Equatable>(_ value: Value) -> Bool { value == rhs.value as? Value }
        return matches(lhs.value)
    }
}

/// Stands for the view that an animator modifier is applied to.
public struct PlaceholderContentView<Value>: View {
    let content: AnyView

    public var body: some View { content }
}
