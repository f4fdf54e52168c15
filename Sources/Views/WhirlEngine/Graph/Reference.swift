/// A mutable cell on the heap, which lets several owners share a value.
package final class Reference<Value> {
    package var value: Value

    package init(_ value: Value) {
        self.value = value
    }
}

/// A weak reference that can be stored in a collection.
package struct Weak<Object: AnyObject> {
    package weak var object: Object?

    package init(object: Object) {
        self.object = object
    }
}

/// The object in an `InstallableProperty`'s storage, made and stored on first use. Its type is not checked.
package func storedObject<Object: AnyObject>(in storage: inout AnyObject?, default make: @autoclosure () -> Object)
    -> Object
{
    let object: Object = storage.map { unsafeDowncast($0, to: Object.self) } ?? make()
    storage = object
    return object
}
