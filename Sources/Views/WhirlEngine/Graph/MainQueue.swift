/// Tells whether code is running on the main actor. Asking for the main thread is not enough: once an asynchronous
/// `main` has handed over to Dispatch, the main queue runs on other threads.
package enum MainQueue {
    private static let marker: DispatchSpecificKey<Bool> = {
        let key = DispatchSpecificKey<Bool>()
        DispatchQueue.main.setSpecific(key: key, value: true)
        return key
    }()

    package static var isCurrent: Bool { DispatchQueue.getSpecific(key: marker) != nil || Thread.isMainThread }
}
