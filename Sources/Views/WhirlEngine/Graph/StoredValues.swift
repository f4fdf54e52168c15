import Synchronization

/// What `UserDefaults`, `@AppStorage` and `@SceneStorage` keep for one run. Any thread may use it.
package final class StoredValues: @unchecked Sendable {
    package enum Domain: Hashable {
        /// Nil is the standard suite.
        case suite(String?)
        /// What every suite falls back on.
        case registration
        case scene
    }

    private static let latest: Mutex<StoredValues> = Mutex(StoredValues())

    /// Guards the properties after it.
    private let lock: NSLock = NSLock()
    private var values: [Domain: [String: Any]] = [:]
    /// By key, whichever the domain.
    private var dependencies: [String: Dependency] = [:]

    /// That of the scene whose code is running.
    package static var current: StoredValues {
        let own: StoredValues? =
            MainQueue.isCurrent ? MainActor.assumeIsolated { ViewGraph.current?.storedValues } : nil
        return own ?? latest.withLock { $0 }
    }

    /// Makes these the values that code on other threads gets.
    func becomeLatest() { Self.latest.withLock { $0 = self } }

    package func values(in domain: Domain) -> [String: Any] { lock.withLock { values[domain] ?? [:] } }

    package func value(forKey key: String, in domain: Domain) -> Any? { lock.withLock { values[domain]?[key] } }

    /// Makes the view that is being evaluated depend on a key.
    package func recordRead(ofKey key: String) { dependency(forKey: key).recordRead() }

    package func set(_ value: Any?, forKey key: String, in domain: Domain) {
        let readers: Dependency? = lock.withLock { dependencies[key] }
        // On another thread the readers are told later, and must by then find the new value.
        if MainQueue.isCurrent { readers?.willChange() }
        lock.withLock { values[domain, default: [:]][key] = value }
        if !MainQueue.isCurrent { lock.withLock { dependencies[key] }?.willChange() }
    }

    private func dependency(forKey key: String) -> Dependency {
        lock.withLock {
            let dependency: Dependency = dependencies[key] ?? Dependency()
            dependencies[key] = dependency
            return dependency
        }
    }
}
