import Foundation

/// A publisher of any kind, kept as the closure that subscribes to it. The operators that change values return this
/// type, where Combine has a type for each.
public struct AnyPublisher<Output, Failure: Error>: Publisher {
    let subscribe: (@escaping (Output) -> Void) -> AnyCancellable

    public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable { subscribe(receiveValue) }
}

extension Publisher {
    /// Hides the publisher's type.
    public func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> { AnyPublisher(subscribe: sink) }

    /// Transforms each value, and drops the nil results.
    public func compactMap<T>(_ transform: @escaping (Output) -> T?) -> AnyPublisher<T, Failure> {
        AnyPublisher { receive in sink { transform($0).map(receive) } }
    }

    /// Transforms each value.
    public func map<T>(_ transform: @escaping (Output) -> T) -> AnyPublisher<T, Failure> {
        compactMap { .some(transform($0)) }
    }

    /// Passes on only the values that pass a test.
    public func filter(_ isIncluded: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
        compactMap { isIncluded($0) ? $0 : nil }
    }

    /// Publishes a running result, combined from the previous result and each value. Each subscriber has its own.
    public func scan<T>(_ initialResult: T, _ next: @escaping (T, Output) -> T) -> AnyPublisher<T, Failure> {
        AnyPublisher { receive in
            var result: T = initialResult
            return sink {
                result = next(result, $0)
                receive(result)
            }
        }
    }

    /// Writes each value to a property. The subscription holds the object strongly.
    public func assign<Root: AnyObject>(to keyPath: ReferenceWritableKeyPath<Root, Output>, on object: Root)
        -> AnyCancellable
    {
        sink { object[keyPath: keyPath] = $0 }
    }
}
