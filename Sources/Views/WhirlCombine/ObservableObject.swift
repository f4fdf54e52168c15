import Foundation
import WhirlEngine

/// An object that tells the views that watch it when a `@Published` property changes.
public protocol ObservableObject: AnyObject {
    /// Sends just before any `@Published` property changes. Call its `send()` yourself before other changes.
    var objectWillChange: ObservableObjectPublisher { get }
}

extension ObservableObject {
    public var objectWillChange: ObservableObjectPublisher { ObservableObjectPublisher.of(self) }
}

/// Tells views and subscribers that an `ObservableObject` is about to change.
public final class ObservableObjectPublisher: Publisher {
    public typealias Output = Void
    public typealias Failure = Never

    private struct Entry {
        weak var owner: AnyObject?
        let publisher: ObservableObjectPublisher
    }

    /// A protocol cannot add storage to an object, so each object's publisher is kept here.
    nonisolated(unsafe) private static var entries: [ObjectIdentifier: Entry] = [:]
    nonisolated(unsafe) private static var pruningThreshold: Int = 16
    private static let lock: NSLock = NSLock()

    package let dependency: Dependency = Dependency()
    private let subject: PassthroughSubject<Void, Never> = PassthroughSubject()

    public init() {}

    /// Has the views that watch the object evaluated again, and calls the subscribers. Call it before the change.
    public func send() {
        dependency.willChange()
        subject.send()
    }

    public func receive<S: Subscriber<Void, Never>>(subscriber: S) { subject.subscribe(subscriber) }

    fileprivate static func of(_ owner: AnyObject) -> ObservableObjectPublisher {
        lock.lock()
        defer { lock.unlock() }
        if let entry: Entry = entries[ObjectIdentifier(owner)], entry.owner === owner { return entry.publisher }
        if entries.count > pruningThreshold {
            entries = entries.filter { $0.value.owner != nil }
            pruningThreshold = max(16, entries.count * 2)
        }
        let entry = Entry(owner: owner, publisher: ObservableObjectPublisher())
        entries[ObjectIdentifier(owner)] = entry
        return entry.publisher
    }
}
