/// A value that all views with one key share. Nothing is kept from one run to the next.
@propertyWrapper
public struct AppStorage<Value>: DynamicProperty {
    /// Holds a key's value once it has been set.
    fileprivate final class Slot {
        let dependency: Dependency = Dependency()
        var value: Value?
    }

    private let key: String
    private let initialValue: Value

    /// The store is ignored, and never written to.
    public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil) {
        ignored("AppStorage(store:)", .harmless)
        self.key = key
        initialValue = wrappedValue
    }

    public init(_ key: String, store: UserDefaults? = nil) where Value: ExpressibleByNilLiteral {
        self.init(wrappedValue: nil, key, store: store)
    }

    public var wrappedValue: Value {
        get {
            let slot: Slot = slot
            slot.dependency.recordRead()
            return slot.value ?? initialValue
        }
        nonmutating set {
            let slot: Slot = slot
            slot.dependency.willChange()
            slot.value = newValue
        }
    }

    /// A binding to the value.
    public var projectedValue: Binding<Value> { Binding(get: { wrappedValue }, set: { wrappedValue = $0 }) }

    private var slot: Slot {
        nonisolated(unsafe) var slot = Slot()
        let key = "\(key) \(Value.self)"
        let find: @MainActor () -> Void = {
            slot = ViewGraph.current?.storedValues[key] as? Slot ?? slot
            ViewGraph.current?.storedValues[key] = slot
        }
        if MainQueue.isCurrent { MainActor.assumeIsolated(find) } else { DispatchQueue.main.sync(execute: find) }
        return slot
    }
}

/// The same as `AppStorage`, since there is one scene.
public typealias SceneStorage = AppStorage

/// A length that stays as given, since Whirl has only one text size to scale it by.
@propertyWrapper
public struct ScaledMetric<Value: BinaryFloatingPoint>: DynamicProperty {
    public let wrappedValue: Value

    public init(wrappedValue: Value, relativeTo textStyle: Font.TextStyle = .body) {
        ignored("ScaledMetric(relativeTo:)", .harmless)
        self.wrappedValue = wrappedValue
    }
}
