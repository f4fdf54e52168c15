/// The `UserDefaults` of a user's files. They start empty in each run, and are never read from or written to disk.
@_spi(Loader)
public final class SceneDefaults: UserDefaults {
    nonisolated(unsafe) public static let shared: UserDefaults = SceneDefaults(domain: .suite(nil))

    let domain: StoredValues.Domain

    init(domain: StoredValues.Domain) {
        self.domain = domain
        // Foundation's initializer never fails.
        super.init(suiteName: nil)!
    }

    public override func object(forKey key: String) -> Any? {
        let values: StoredValues = .current
        return values.value(forKey: key, in: domain)
            ?? (domain == .scene ? nil : values.value(forKey: key, in: .registration))
    }

    public override func set(_ value: Any?, forKey key: String) {
        StoredValues.current.set(Self.stored(value), forKey: key, in: domain)
        NotificationCenter.default.post(name: UserDefaults.didChangeNotification, object: self)
    }

    public override func removeObject(forKey key: String) { set(nil as Any?, forKey: key) }

    public override func register(defaults: [String: Any]) {
        let values: StoredValues = .current
        for (key, value) in defaults {
            // A view may register the same defaults each time it is made, which must not update it again.
            let old: AnyHashable? = values.value(forKey: key, in: .registration) as? AnyHashable
            guard old == nil || old != Self.stored(value) as? AnyHashable else { continue }
            values.set(Self.stored(value), forKey: key, in: .registration)
        }
    }

    public override func integer(forKey key: String) -> Int {
        (object(forKey: key) as? NSNumber)?.intValue ?? super.integer(forKey: key)
    }

    public override func url(forKey key: String) -> URL? { object(forKey: key) as? URL ?? super.url(forKey: key) }

    public override func set(_ url: URL?, forKey key: String) { set(url as Any?, forKey: key) }

    public override func dictionaryRepresentation() -> [String: Any] {
        let values: StoredValues = .current
        return values.values(in: .registration).merging(values.values(in: domain)) { $1 }
    }

    public override func persistentDomain(forName name: String) -> [String: Any]? {
        let values: [String: Any] = StoredValues.current.values(in: Self.domain(named: name))
        return values.isEmpty ? nil : values
    }

    public override func setPersistentDomain(_ values: [String: Any], forName name: String) {
        let suite = SceneDefaults(domain: Self.domain(named: name))
        for key in Set(values.keys).union(StoredValues.current.values(in: suite.domain).keys) {
            suite.set(values[key], forKey: key)
        }
    }

    public override func removePersistentDomain(forName name: String) { setPersistentDomain([:], forName: name) }

    public override func synchronize() -> Bool { true }

    /// A scene has no bundle identifier, so `Bundle.main.bundleIdentifier ?? ""` names the standard suite.
    private static func domain(named name: String) -> StoredValues.Domain { .suite(name.isEmpty ? nil : name) }

    /// Numbers become `NSNumber`s, so that one which is set as an `Int` can be read as a `Double`.
    private static func stored(_ value: Any?) -> Any? {
        guard let value else { return nil }
        if type(of: value) is any OptionalValue.Type { return stored((value as? any OptionalValue)?.wrapped) }
        return value as? NSNumber ?? value
    }
}

/// Lets an initializer of `UserDefaults` give another object.
@_spi(Loader)
public protocol SceneDefaultsProviding {}

@_spi(Loader)
extension UserDefaults: SceneDefaultsProviding {}

@_spi(Loader)
extension SceneDefaultsProviding {
    public init(sceneSuite name: String?) {
        guard let defaults: Self = SceneDefaults(domain: .suite(name)) as? Self else {
            fatalError("Whirl cannot make a subclass of UserDefaults in this way")
        }
        self = defaults
    }
}

extension UserDefaults {
    public func value(forKey key: String) -> Any? { object(forKey: key) }

    public func setValue(_ value: Any?, forKey key: String) { set(value, forKey: key) }
}
