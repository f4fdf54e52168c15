import Foundation

/// Publishes one value to each subscriber.
public struct Just<Output>: Publisher {
    public typealias Failure = Never

    public let output: Output

    public init(_ output: Output) {
        self.output = output
    }

    public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
        receiveValue(output)
        return AnyCancellable {}
    }
}

extension Sequence {
    /// Publishes every element to each subscriber, at once.
    public var publisher: AnyPublisher<Element, Never> {
        AnyPublisher { receive in
            forEach(receive)
            return AnyCancellable {}
        }
    }
}

extension NotificationCenter {
    /// Publishes the notifications of a name as they are posted.
    public func publisher(for name: Notification.Name, object: AnyObject? = nil) -> AnyPublisher<Notification, Never> {
        AnyPublisher { receive in
            nonisolated(unsafe) let receive = receive
            let observer: any NSObjectProtocol = self.addObserver(forName: name, object: object, queue: nil) {
                receive($0)
            }
            return AnyCancellable { self.removeObserver(observer) }
        }
    }
}
