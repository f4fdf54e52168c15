// The part of Combine that animated scenes use: timers, and objects that announce their changes.

/// A source of values over time. Unlike Combine's, it has no back pressure, and never completes or fails.
public protocol Publisher<Output, Failure> {
    /// The type of the values.
    associatedtype Output
    /// The type of the errors, though none is ever sent.
    associatedtype Failure: Error
    /// Calls the closure with each value, until the result is cancelled or released.
    func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable
}

/// Combine's namespace for publisher types.
public enum Publishers {}
