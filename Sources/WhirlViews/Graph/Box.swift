/// A value that several owners share.
final class Box<Value> {
    var value: Value

    init(_ value: Value) {
        self.value = value
    }
}

struct Weak<Object: AnyObject> {
    weak var object: Object?
}

/// The object in a property's storage, which is made the first time.
func kept<Object: AnyObject>(in storage: inout AnyObject?, orMade make: @autoclosure () -> Object) -> Object {
    let object: Object = storage.map { unsafeDowncast($0, to: Object.self) } ?? make()
    storage = object
    return object
}
